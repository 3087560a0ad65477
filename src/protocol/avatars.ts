export const AVATARS = [
  'cat',
  'fox',
  'owl',
  'panda',
  'rabbit',
  'frog',
  'lion',
  'bear',
  'penguin',
  'camel',
  'falcon',
  'fish',
] as const;
export type AvatarName = (typeof AVATARS)[number];
