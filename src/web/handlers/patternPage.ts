// One named pattern: its page, its frame and its files.
import type { Request, RequestHandler, Response } from 'express';
import type { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import type { Entry } from '../../library/Entry';
import { areaOfDemo, demoCalled, demoOf, demoSource, isDemoSource } from '../../library/recipes/demos';
import { apgcodeOfSlug } from '../../library/recipes/prepared';
import { isGliderSource } from '../../library/recipes/sources';
import { machineCalled } from '../../library/resolve';
import { settingSource } from '../../machines/settings';
import { NotFound } from '../../play/refusals';
import { encodeArea } from '../../protocol/area';
import { randomId } from '../../protocol/ids';
import { linkTo } from '../addresses';
import { sendAs } from '../responses/downloads';
import { untilClosed } from '../requests/negotiate';
import { machineView } from '../presenters/machine';
import { libraryPath, objectLinksFor } from '../presenters/objectLinks';
import { isPlayable, shareOptionsFor, shortRle, type Showing } from '../presenters/showcase';
import { renderPage } from '../responses/views';

/** These would move out of a fixed view. */
const FOLLOWED_KINDS = ['spaceship', 'puffer', 'methuselah'];

/** A demo's GIF ends here, if it has not started again. */
const MOST_DEMO_FRAMES = 300;

/** An apgcode, a machine's setting, a recipe and a collision have pages and files too, though no entries. */
async function opened(req: Request): Promise<{ entry?: Entry; snapshot: Snapshot }> {
  const { library, catalogue } = req.app.services;
  const name = String(req.params.name);
  const entry = library.find(name);
  const { snapshot } = await catalogue.open(name).catch((error) => {
    throw !entry && error instanceof InputError ? new NotFound(error.message) : error;
  });
  return { entry, snapshot };
}

async function patternPage(
  req: Request,
  res: Response,
): Promise<{ title: string; showing: Showing; snapshot: Snapshot } & Record<string, unknown>> {
  const { library, workers } = req.app.services;
  const { entry: named, snapshot } = await opened(req);
  const machine = machineCalled(library, String(req.params.name));
  const entry = named ?? machine?.entry;
  const slug =
    named?.slug ?? (machine ? settingSource(machine.entry.slug, machine.setting) : String(req.params.name));
  const control = { signal: untilClosed(res), acceptsPartial: true };
  const facts = entry ?? (await workers.run('identify', { snapshot }, control));
  const path = libraryPath(slug);
  const demo = demoOf(library, slug);
  const attributes: Showing['attributes'] = FOLLOWED_KINDS.includes(facts.kind) ? { follow: '' } : {};
  const showing = {
    path,
    files: path,
    isPlayable: isPlayable(snapshot),
    attributes,
    ...(demo && { demo: libraryPath(demoSource(slug)), attributes: { view: encodeArea(areaOfDemo(demo)) } }),
  };
  const apgcode = 'slug' in facts ? apgcodeOfSlug(slug) : facts.apgcode;
  const links = objectLinksFor(apgcode, snapshot.ruleAndGrid.rule, entry);
  const isGliders = isGliderSource(slug);
  const title = isGliders ? snapshot.about.name : (facts.name ?? slug);
  const page = { title, slug, entry, facts, snapshot, showing, links, isGliders };
  return { ...page, machine: machine && machineView(machine, snapshot), flipped: req.query.flipped };
}

export const show: RequestHandler = async (req, res) => {
  const { snapshot, ...page } = await patternPage(req, res);
  const { about, summary, ruleAndGrid } = snapshot;
  const shareOptions = shareOptionsFor(linkTo(req, page.showing.path), page.title, shortRle(snapshot));
  renderPage(res, 'pattern', { ...page, about, summary, ruleAndGrid, shareOptions, request: randomId(12) });
};

export const embed: RequestHandler = async (req, res) =>
  renderPage(res, 'embed', await patternPage(req, res));

export const download: RequestHandler = async (req, res) => {
  const { snapshot } = await opened(req);
  const name = String(req.params.name);
  const demo = isDemoSource(name) && demoCalled(req.app.services.library, name);
  const usual = demo ? { frames: Math.min(demo.generations, MOST_DEMO_FRAMES) } : {};
  await sendAs(req, res.set('Cache-Control', 'private, max-age=86400'), snapshot, usual);
};
