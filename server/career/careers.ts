// Finds players' profiles. While anything holds one, everything that asks for it gets that same object.
import { randomBytes, randomInt } from 'node:crypto';
import { createCareer } from '../../sim/career/season.ts';
import { InputError } from '../../sim/input-error.ts';
import type { CareerFile } from '../../sim/protocol/career-file.ts';
import type { Database } from '../store/database.ts';
import { addImportedResults, addProfile, loadProfile, profileOfInvite } from '../store/profiles.ts';
import { addToken, newSecret, profileOfToken } from '../store/secrets.ts';
import { newInvite, Profile } from './profile.ts';

export const NO_SUCH_PROFILE = 'This server does not know your profile.';
export const NO_SUCH_GARAGE = 'That invitation has been withdrawn, or is mistyped.';

/** Past this the server takes no new careers, so that those it has can go on, bytes. */
const FULL_STORE = 2e9;

export class Careers {
  private readonly inHand = new Map<string, WeakRef<Profile>>();
  private readonly dropped = new FinalizationRegistry<string>((id) => {
    if (!this.held(id)) this.inHand.delete(id);
  });

  constructor(readonly database: Database) {}

  /** Returns the new profile's token. */
  create(name: string): Promise<string> {
    return this.adopt({ career: createCareer(name, randomInt(2 ** 31)), results: [] });
  }

  /** An imported career is always a new profile, so it overwrites nothing. Returns its token. */
  async adopt({ career, results }: CareerFile): Promise<string> {
    const [{ bytes }] = await this.database.query<{ bytes: number }>(
      'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size',
    );
    if (bytes > FULL_STORE) throw new InputError('This server has no room for another career.');
    const id = randomBytes(6).toString('hex');
    const token = newSecret();
    await this.database.transact([
      addProfile({ id, invite: newInvite(), revision: 0, career }),
      addToken(id, token),
      addImportedResults(id, results),
    ]);
    return token;
  }

  async findByToken(token: string): Promise<Profile | undefined> {
    const id = await profileOfToken(this.database, token);
    return id === undefined ? undefined : this.byId(id);
  }

  async findByInvite(invite: string): Promise<Profile | undefined> {
    const id = await profileOfInvite(this.database, invite);
    return id === undefined ? undefined : this.byId(id);
  }

  async byId(id: string): Promise<Profile> {
    const held = this.held(id);
    if (held) return held;
    const stored = await loadProfile(this.database, id);
    return this.held(id) ?? this.hold(new Profile(this.database, stored));
  }

  /** Only one that something else has in hand. */
  held(id = ''): Profile | undefined {
    return this.inHand.get(id)?.deref();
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
