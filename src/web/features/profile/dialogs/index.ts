export { ChangePassword, DeleteAccount, EditProfile } from './account';
export { AddAddress, AddPasskey, NewRecoveryCode, RemovePasskey } from './passkeys';
export { AddSecondFactor, RemoveSecondFactor } from './second-factor';
