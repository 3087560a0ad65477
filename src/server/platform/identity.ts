import type { Role } from '../../protocol/access';

/** What a token proves. */
export interface Identity {
  userId: string;
  loginId: string;
  role: Role;
}

export interface TokenChecker {
  identify(accessToken: string): Promise<Identity | null>;
  identifySuspended(dataToken: string): Promise<Identity | null>;
  identifyByRefreshToken(refreshToken: string): Promise<Identity | null>;
}
