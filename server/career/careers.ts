// Finds players' profiles. While anything holds one, everything that asks for it gets that same object.
import { randomBytes, randomInt } from 'node:crypto';
import { createCareer } from '../../sim/career/season.ts';
import { InputError } from '../../sim/input-error.ts';
import type { CareerFile } from '../../sim/protocol/career-file.ts';
import type { Database } from '../store/database.ts';
import { addImportedResults, addProfile, loadProfile, profileOfInvite } from '../store/profiles.ts';
import { addToken, newSecret, profileOfToken } from '../store/secrets.ts';
import { newInvite, Profile } from './profile.ts';

export class Careers {
  private readonly inHand = new Map<string, WeakRef<Profile>>();
  private readonly dropped = new FinalizationRegistry<string>((id) => {
    if (!this.inHand.get(id)?.deref()) this.inHand.delete(id);
  });

  constructor(readonly database: Database) {}

  /** Returns the new profile's token. */
  create(name: string): Promise<string> {
    return this.adopt({ career: createCareer(name, randomInt(2 ** 31)), results: [] });
  }

  /** An imported career is always a new profile, so it overwrites nothing. Returns its token. */
  async adopt({ career, results }: CareerFile): Promise<string> {
    const id = randomBytes(6).toString('hex');
    const token = newSecret();
    await this.database.transact([
      addProfile({ id, invite: newInvite(), revision: 0, career }),
      addToken(id, token),
      addImportedResults(id, results),
    ]);
    return token;
  }

  async byToken(token: string): Promise<Profile> {
    const id = await profileOfToken(this.database, token);
    if (!id) throw new InputError('This server does not know your profile.');
    return this.byId(id);
  }

  async byInvite(invite: string): Promise<Profile> {
    const id = await profileOfInvite(this.database, invite);
    if (!id) throw new InputError('That invitation has been withdrawn, or is mistyped.');
    return this.byId(id);
  }

  async byId(id: string): Promise<Profile> {
    const held = (): Profile | undefined => this.inHand.get(id)?.deref();
    return (
      held() ?? loadProfile(this.database, id).then((stored) => held() ?? this.hold(new Profile(this.database, stored)))
    );
  }

  /** Saves the cars that are out, and closes the store. */
  async close(): Promise<void> {
    const profiles = [...this.inHand.values()].flatMap((held) => held.deref() ?? []);
    await Promise.allSettled(profiles.map((profile) => profile.flush()));
    await this.database.close();
  }

  private hold(profile: Profile): Profile {
    this.inHand.set(profile.id, new WeakRef(profile));
    this.dropped.register(profile, profile.id);
    return profile;
  }
}
