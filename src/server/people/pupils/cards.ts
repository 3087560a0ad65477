// This file makes the codes on pupils' cards, and the hashes by which they are found.
import { createHmac } from 'node:crypto';
import { CARD_ALPHABET, CARD_CODE_LENGTH } from '../../../protocol/card-codes';
import type { Core } from '../../platform/core';
import { newToken } from '../../platform/ids';
import type { Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';

/** The code is drawn from 256 bits, so the remainders' bias is far too small to matter. */
export function codeFrom(secret: string, index: number): string {
  const base = BigInt(CARD_ALPHABET.length);
  const number = BigInt(`0x${createHmac('sha256', secret).update(String(index)).digest('hex')}`);
  return Array.from(
    { length: CARD_CODE_LENGTH },
    (_, place) => CARD_ALPHABET[Number((number / base ** BigInt(place)) % base)],
  ).join('');
}

const putCard = statement((sql, card: Tables['pupil_cards']) =>
  sql
    .insertInto('pupil_cards')
    .values(card)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(card)),
);

export class Cards {
  private salt: string | undefined;

  constructor(private readonly core: Core) {}

  /** A code has to find its pupil, so all of a site's cards share one salt. `owner` is whose turn the work takes. */
  async hashOf(code: string, owner: string): Promise<string> {
    this.salt ??= await this.readSalt();
    return this.core.passwords.hashCode(code, this.salt, owner);
  }

  /** The new card takes the place of any that the pupil had. */
  store(tx: Transaction, userId: string, hash: string): void {
    tx.send(putCard, { user_id: userId, code_hash: hash, created_at: this.core.now() });
  }

  private async readSalt(): Promise<string> {
    const { value } = await this.core.db.transaction(({ sql }) =>
      sql
        .insertInto('facts')
        .values({ name: 'card-salt', value: newToken() })
        // This update changes nothing, but it makes the query return the salt that was stored first.
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'card-salt' }))
        .returning('value')
        .executeTakeFirstOrThrow(),
    );
    return value;
  }
}
