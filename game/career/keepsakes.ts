// Keeping a career safe, and moving it: sign-in links, files, and the other careers that this browser holds.
import { LARGEST_CAREER_FILE } from '../../sim/protocol/career-file.ts';
import type { KnownCareer } from '../../sim/protocol/career-messages.ts';
import { button, copyButton } from '../ui/buttons.ts';
import { confirmFirst, dialog } from '../ui/dialog.ts';
import { el, withAttributes } from '../ui/dom.ts';
import type { Office } from './office.ts';
import { action } from './pieces.ts';
import { adoptToken, knownCareers, obtainToken, startCareer } from './token.ts';

function reopen(): void {
  history.replaceState(null, '', '/garage#profile');
  location.reload();
}

async function showSignInLink(office: Office): Promise<void> {
  const { menus } = office.cockpit;
  const link = (await office.send({ type: 'sign-in-link' }))?.link;
  if (!link) return;
  const warning =
    'Open it in the other browser. It works once, within a day, and whoever opens it can spend your parts: it is not an invitation.';
  menus.open({
    element: dialog({
      title: 'Sign-in link',
      body: [el('p', '', warning), copyButton('Keep it secret', link)],
      actions: [button('Done', () => menus.close(), { kind: 'quiet' })],
    }),
  });
}

async function exportCareer(office: Office): Promise<void> {
  const file = await office.attempt(office.link.get('export'));
  if (!file) return;
  const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: 'application/json' }));
  withAttributes(el('a'), { href, download: `attrition-career-${new Date().toISOString().slice(0, 10)}.json` }).click();
  URL.revokeObjectURL(href);
}

function importCareer(office: Office): void {
  const picker = withAttributes(el('input'), { type: 'file', accept: '.json,application/json' });
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_CAREER_FILE) office.say(`${file.name} is too large to be an exported career.`);
    else if (await office.attempt(obtainToken('import', file))) reopen();
  });
  picker.click();
}

async function chooseCareer(office: Office): Promise<void> {
  const { menus } = office.cockpit;
  const known = await office.attempt(knownCareers());
  if (!known) return;
  const offer = ({ token, name, summary }: KnownCareer): HTMLElement =>
    button(
      name,
      () => {
        adoptToken(token);
        reopen();
      },
      { note: summary },
    );
  const afresh = async (): Promise<unknown> => (await office.attempt(startCareer())) && reopen();
  menus.open({
    element: dialog({
      title: 'Your careers',
      kicker: 'In this browser. Switching deletes nothing',
      body: [el('div', 'stack', ...known.map(offer))],
      actions: [button('Start a new career', afresh), button('Cancel', () => menus.close(), { kind: 'quiet' })],
    }),
  });
}

function signOutOthers(office: Office): void {
  const signOut = async (): Promise<unknown> =>
    (await office.send({ type: 'sign-out-others' })) && office.say('Only this browser has this career now.');
  confirmFirst(
    office.cockpit.menus,
    'Sign out other browsers?',
    'Only this one keeps this career.',
    'Sign out',
    signOut,
  );
}

function renewInvitation(office: Office): void {
  const renew = async (): Promise<unknown> =>
    (await office.send({ type: 'renew-invite' })) && office.say('Your garage has a new link.');
  confirmFirst(
    office.cockpit.menus,
    'New invitation?',
    'The old link to your garage stops working, and your guests leave.',
    'Renew',
    renew,
  );
}

export function keepsakeActions(office: Office): HTMLElement[] {
  return [
    action('Sign-in link', () => showSignInLink(office), { note: 'Play in another browser' }),
    action('Export', () => exportCareer(office), { note: 'Save it as a file' }),
    action('Import', () => importCareer(office), { note: 'Beside this career' }),
    action('Switch career', () => chooseCareer(office), { note: 'Or start afresh' }),
    action('New invitation', () => renewInvitation(office), { note: 'Cancels the old link' }),
    action('Sign out others', () => signOutOthers(office), { note: 'Keeps this browser' }),
  ];
}
