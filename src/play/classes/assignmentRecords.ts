// How each kind of assignment is stored. The start of a slug gives its kind.
import { hash } from 'node:crypto';
import type { Challenge } from '../../challenges/Challenge';
import type { AssignmentRecord } from '../../store/classes/AssignmentTable';
import type { Assignment } from '../../teaching/Assignment';
import { CLASS_EXPERIMENT } from '../../teaching/classExperiment';
import type { Item } from '../../teaching/lesson';
import { challengeFrom, type OwnChallenge } from '../../teaching/ownChallenge';
import { challengeNamed } from '../challenges/course';
import { unlessDamaged } from '../challenges/Progress';
import { tourNamed } from '../tours/builtIn';

const [OWN, TOUR, SHARED_TOUR, EXPERIMENT] = ['own-', 'tour-', 'shared-tour-', 'experiment-'];

interface SharedTour {
  readonly id: string;
  readonly title: string;
}

export type Settable = Item | { readonly own: OwnChallenge } | { readonly share: SharedTour };

/** The slug of what is not built in follows from what it says, so a form that is sent twice sets it once. */
export function recordOf(classId: string, item: Settable): AssignmentRecord {
  function stored(prefix: string, content: object): AssignmentRecord {
    const own = JSON.stringify(content);
    return { challenge: prefix + hash('sha256', classId + own).slice(0, 24), own };
  }
  if ('challenge' in item) return { challenge: item.challenge, own: null };
  if ('tour' in item) return { challenge: TOUR + item.tour, own: null };
  if ('experiment' in item) return stored(EXPERIMENT, CLASS_EXPERIMENT.parse(item.experiment));
  return 'share' in item ? stored(SHARED_TOUR, item.share) : stored(OWN, item.own);
}

export const isOwnChallenge = (slug: string): boolean => slug.startsWith(OWN) && /^[\w-]+$/.test(slug);

export const challengeIn = ({ challenge: slug, own }: AssignmentRecord): Challenge | undefined =>
  isOwnChallenge(slug)
    ? unlessDamaged(own, (json) => challengeFrom(slug, JSON.parse(json)))
    : challengeNamed(slug);

/** There is none if its row is damaged or its file has gone, which must not take the rest of its class with it. */
export function assignmentIn(record: AssignmentRecord): Assignment | undefined {
  const { challenge: slug, own, lesson } = record;
  const challenge = challengeIn(record);
  if (challenge)
    return { kind: 'challenge', slug, lesson, title: challenge.title, task: challenge.task, challenge };

  const tour = slug.startsWith(TOUR) && tourNamed(slug.slice(TOUR.length));
  if (tour) {
    const { slug: key, title, about: task } = tour;
    return { kind: 'tour', slug, lesson, title, task, key, isShared: false, path: `/tours/${key}` };
  }
  return unlessDamaged(own, (json): Assignment | undefined => {
    if (slug.startsWith(SHARED_TOUR)) {
      const { id: key, title }: SharedTour = JSON.parse(json);
      const task = 'Follow it to the end.';
      return { kind: 'tour', slug, lesson, title, task, key, isShared: true, path: `/shares/${key}` };
    }
    const experiment = CLASS_EXPERIMENT.parse(JSON.parse(json));
    const { title, task } = experiment;
    return { kind: 'experiment', slug, lesson, title, task, experiment, path: `/class/experiments/${slug}` };
  });
}
