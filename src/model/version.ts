// Made from package.json by "npm run generate". Do not edit.
export const VERSION = '1.3.0';
