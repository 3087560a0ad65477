export const PAINT: Record<string, string> = {
  red: '#ff6b57',
  yellow: '#ffc53d',
  green: '#3fc08a',
  blue: '#5b8cff',
};
