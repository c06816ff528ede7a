import { Router } from 'express';
import { form, largeForm } from './bodies';
import { mayBeFetched, mayBeFramed } from './guards/otherOrigins';
import * as autoRefresh from './handlers/autoRefresh';
import * as challenges from './handlers/challenges';
import * as drawing from './handlers/drawing';
import * as endings from './handlers/endings';
import * as explore from './handlers/explore';
import * as game from './handlers/game';
import * as job from './handlers/job';
import * as library from './handlers/library';
import * as patterns from './handlers/patterns';
import * as saves from './handlers/saves';
import * as settings from './handlers/settings';
import * as shares from './handlers/shares';
import * as starters from './handlers/starters';
import * as view from './handlers/view';
import * as viewer from './handlers/viewer';

/** Every URL. docs/routes.md gives their fields. */
export function routes(): Router {
  const router = Router()
    .get('/', game.show)
    .get('/history', game.history)
    .get('/game.snapshot', game.snapshot)
    .get('/game.:extension', game.download)
    .post('/tick', form, game.tick)
    .post('/back', form, game.back)
    .post('/generation', form, game.goTo)
    .post('/reset', form, game.reset)
    .post('/restart', form, game.startAgain)
    .post('/undo', form, game.undo)
    .post('/redo', form, game.redo)

    .post('/run', form, autoRefresh.start)
    .post('/pause', form, autoRefresh.pause)
    .get('/frame', autoRefresh.frame)
    .get('/job', job.show)
    .post('/job/cancel', form, job.cancel)

    .post('/cells', form, drawing.flip)
    .post('/strokes', largeForm, drawing.stroke)
    .post('/clear', form, drawing.clear)
    .post('/fill', form, drawing.fill)
    .post('/random', form, drawing.random)
    .post('/move', form, drawing.move)

    .post('/load', largeForm, patterns.load)
    .post('/placements', largeForm, patterns.place)
    .post('/tiling', form, patterns.tile)
    .post('/surprise', form, starters.surprise)
    .post('/words', form, starters.write)
    .post('/settings', form, settings.dropReplaced, settings.change)
    .post('/view', form, view.move)
    .post('/look', form, view.restyle)

    .post('/analyses', form, explore.analyse)
    .get('/analyses', explore.findings)
    .post('/highlights', form, explore.highlight)
    .get('/why', explore.why)
    .get('/object', explore.object)
    .get('/population.csv', explore.populationCsv)
    .get('/ending', endings.show)
    .post('/ending/reach', form, endings.reach)
    .post('/ending/dismiss', form, endings.dismiss)

    .get('/library', library.index)
    .get('/library/:name.:extension', mayBeFetched, library.download)
    .get('/library/:name/embed', mayBeFramed, library.embed)
    .get('/library/:name', library.show)

    .get('/viewer.js', mayBeFetched, viewer.script)
    .get('/open', viewer.open)

    .get('/challenges', challenges.index)
    .post('/challenges/rewind', form, challenges.rewind)
    .post('/challenges/leave', form, challenges.leave)
    .get('/challenges/:slug', challenges.show)
    .post('/challenges/:slug/start', form, challenges.start)
    .post('/challenges/:slug/check', form, challenges.check)
    .post('/challenges/:slug/hints', form, challenges.hint)

    .get('/saves', saves.index)
    .post('/saves', form, saves.create)
    .get('/saves/:id.:extension', saves.download)
    .post('/saves/:id/load', form, saves.load)
    .post('/saves/:id/rename', form, saves.rename)
    .post('/saves/:id/delete', form, saves.remove)

    .post('/shares', form, shares.create)
    .get('/shares/:id.:extension', mayBeFetched, shares.download)
    .get('/shares/:id/drawing.:extension', mayBeFetched, shares.downloadDrawing)
    .get('/shares/:id/embed', mayBeFramed, shares.embed)
    .get('/shares/:id', shares.show)
    .post('/shares/:id/copy', form, shares.copy)
    .post('/shares/:id/delete', form, shares.remove);

  const paths = router.stack.map(({ route }) => route!.path);
  return router.get(paths, game.returnToGame);
}
