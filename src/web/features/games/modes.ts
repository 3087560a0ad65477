import { Bot, Globe, Users } from 'lucide-react';

export const MODES = [
  { mode: 'local', Icon: Users },
  { mode: 'computer', Icon: Bot },
  { mode: 'online', Icon: Globe },
] as const;
