/** A deep copy that is plain JSON, as it will be once it has been stored and read again. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
