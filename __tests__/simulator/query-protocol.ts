// Elastic Load Balancing takes a form and answers in XML.

export function readForm(body) {
  const input = {};
  for (const [key, value] of new URLSearchParams(body)) {
    const [name, member] = key.split('.');
    input[name] = member ? [...(input[name] ?? []), value] : value;
  }
  const { Action, ...rest } = input;
  delete rest.Version;
  return { operation: Action, input: rest };
}

function xml(value) {
  if (Array.isArray(value)) return value.map((member) => xml({ member })).join('');
  if (typeof value !== 'object') return String(value).replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return Object.entries(value)
    .map(([name, field]) => (field === undefined ? '' : `<${name}>${xml(field)}</${name}>`))
    .join('');
}

export function xmlReply(operation, { __type, ...fields }) {
  if (!__type) return xml({ [`${operation}Response`]: { [`${operation}Result`]: fields } });
  const Code = __type.replace(/Exception$/, '');
  return xml({ ErrorResponse: { Error: { Type: 'Sender', Code, Message: fields.message } } });
}
