export class ApiError extends Error {
  constructor(
    readonly type: string,
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

export const invalid = (message) => new ApiError('InvalidParameterException', message);
export const clientError = (message) => new ApiError('ClientException', message);
export const lastPart = (arn) => arn?.split('/').at(-1);
