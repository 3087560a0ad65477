import type { Role } from '../../protocol/access';

/** An identity is what a valid token proves about its sender. */
export interface Identity {
  userId: string;
  loginId: string;
  role: Role;
  isPupil?: boolean;
}

/** The platform checks tokens through this interface, so that it need not know how logins are stored. */
export interface TokenChecker {
  identify(accessToken: string): Promise<Identity | null>;
  identifySuspended(dataToken: string): Promise<Identity | null>;
  identifyByRefreshToken(refreshToken: string): Promise<Identity | null>;
}
