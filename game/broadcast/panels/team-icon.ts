import type { Team } from '../../../sim/drivers/entrant.ts';
import { inkOn } from '../../paint/palette.ts';
import { el, setAttribute, setText, setVariable } from '../../ui/dom.ts';

export const teamIcon = (): HTMLElement => el('i', 'team-icon');

export function setTeam(icon: HTMLElement, team: Pick<Team, 'name' | 'color' | 'icon'>): void {
  setText(icon, team.icon);
  setAttribute(icon, 'title', team.name);
  setVariable(icon, '--color', team.color);
  setVariable(icon, '--letters', inkOn(team.color));
}
