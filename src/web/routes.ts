import { Router } from 'express';
import { form, largeForm } from './requests/bodies';
import { faultsOn } from './responses/formPages';
import { ClassQuota } from './guards/ClassQuota';
import { CopyQuota } from './guards/CopyQuota';
import { mayBeFetched, mayBeFramed } from './guards/otherOrigins';
import { asTeacher } from './guards/teacher';
import { WrongCodes } from './guards/WrongCodes';
import * as assignments from './handlers/classes/assignments';
import * as autoRefresh from './handlers/autoRefresh';
import * as boards from './handlers/boards';
import * as challenges from './handlers/challenges';
import * as classes from './handlers/classes/classes';
import * as classExperiments from './handlers/classes/classExperiments';
import * as collisions from './handlers/collisions';
import * as drawing from './handlers/drawing';
import * as endings from './handlers/endings';
import * as experiment from './handlers/classes/experiment';
import * as explore from './handlers/explore';
import * as find from './handlers/find';
import * as game from './handlers/game';
import * as job from './handlers/job';
import * as handIns from './handlers/classes/handIns';
import * as joining from './handlers/classes/joining';
import * as labels from './handlers/labels';
import * as lessons from './handlers/classes/lessons';
import * as library from './handlers/library';
import * as ownTours from './handlers/tours/own';
import * as patternPage from './handlers/patternPage';
import * as patterns from './handlers/patterns';
import * as projector from './handlers/classes/projector';
import * as pupils from './handlers/classes/pupils';
import * as saves from './handlers/saves';
import * as search from './handlers/search';
import * as seat from './handlers/classes/seat';
import * as settings from './handlers/settings';
import * as shares from './handlers/shares';
import * as slips from './handlers/classes/slips';
import * as starters from './handlers/starters';
import * as teacherLink from './handlers/classes/teacherLink';
import * as tours from './handlers/tours/builtIn';
import * as transfers from './handlers/transfers';
import * as view from './handlers/view';
import * as viewer from './handlers/viewer';
import * as worksheet from './handlers/classes/worksheet';
import * as zips from './handlers/zips';

/** Every URL. docs/routes.md gives their fields. */
export function routes(): Router {
  const copyQuota = new CopyQuota();
  const router = Router()
    .get('/', zips.leadFromJob, game.show)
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

    .use('/boards', faultsOn(boards.page))
    .get('/boards', boards.index)
    .post('/boards', largeForm, boards.create)
    .post('/boards/:id/open', form, boards.open)
    .post('/boards/:id/rename', form, boards.rename)
    .post('/boards/:id/copy', form, boards.copy)
    .post('/boards/:id/delete', form, boards.remove)
    .post('/boards/:id/restore', form, boards.restore)
    .post('/boards/:id/purge', form, boards.purge)

    .post('/cells', form, drawing.flip)
    .post('/strokes', largeForm, drawing.stroke)
    .post('/clear', form, drawing.clear)
    .post('/fill', form, drawing.fill)
    .post('/random', form, drawing.random)
    .post('/move', form, drawing.move)
    .get('/labels', labels.index)
    .post('/labels', form, labels.add)
    .post('/labels/delete', form, labels.remove)
    .post('/advance', form, drawing.advance)

    .post('/load', largeForm, patterns.load, zips.leadToList)
    .post('/zips', faultsOn(zips.askAgain), largeForm, zips.create)
    .get('/zips/:id', zips.show)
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
    .get('/library/:name', library.dottedName)
    .get('/library/:name.:extension', mayBeFetched, patternPage.download)
    .get('/library/:name/embed', mayBeFramed, patternPage.embed)
    .get('/library/:name', patternPage.show)
    .get('/collisions', collisions.index)

    .get('/search', search.show)
    .post('/search', form, search.start)
    .get('/search.csv', search.csv)
    .get('/search/names.json', search.objectNames)
    .post('/search/soup', form, search.playSoup)

    .get('/find', find.show)
    .post('/find', faultsOn(find.page), largeForm, find.start)
    .post('/find/marks', faultsOn(find.page), form, find.mark)
    .post('/parent', form, find.parent)
    .post('/completion', form, find.completion)

    .get('/tours', tours.index)
    .get('/tours/:slug.json', mayBeFetched, tours.json)
    .get('/tours/:slug/embed', mayBeFramed, tours.embed)
    .get('/tours/:slug', tours.show)
    .post('/tours/:slug/open', form, tours.open)
    .get('/tour', ownTours.onBoard)
    .post('/tours', form, ownTours.create)

    .get('/viewer.js', mayBeFetched, viewer.script)
    .get('/open', viewer.open)

    .get('/challenges', challenges.index)
    .post('/challenges/rewind', form, challenges.rewind)
    .post('/challenges/leave', form, challenges.leave)
    .get('/challenges/:slug', challenges.show)
    .post('/challenges/:slug/start', form, challenges.start)
    .post('/challenges/:slug/check', form, challenges.check)
    .post('/challenges/:slug/hints', form, challenges.hint)

    .get('/join', joining.ask)
    .post('/join', faultsOn(joining.joinPage), form, joining.join(new WrongCodes(), copyQuota))
    .get('/class', seat.show)
    .post('/class/leave', form, seat.leave)
    .post('/class/bring', faultsOn(seat.page), form, seat.bring(copyQuota))
    .post('/class/keep', faultsOn(seat.page), form, seat.keep(copyQuota))
    .get('/class/experiments/:slug', handIns.showExperiment)
    .post('/class/assignments/:slug/hand-in', faultsOn(seat.page), form, handIns.handIn)
    .get('/class/notice', seat.showNotice)
    .post('/class/notice/dismiss', form, seat.dismissNotice)

    .get('/transfers', transfers.show)
    .post('/transfers', form, transfers.create)
    .post('/transfers/forget', faultsOn(transfers.page), form, transfers.forget)

    .get('/classes', classes.index)
    .post('/classes', faultsOn(classes.teachersPage), form, classes.create(new ClassQuota()))
    // The key is the class's secret, or its id if a cookie has the secret.
    .post('/classes/:key/delete', asTeacher, form, classes.remove, classes.removedAlready)
    .post('/classes/:key/close', asTeacher, form, teacherLink.close, teacherLink.closedAlready)
    .all('/classes/:key{/*rest}', asTeacher)
    .get('/classes/:key', classes.show)
    .get('/classes/:key/wall', classes.wall)
    .get('/classes/:key/code', classes.code)
    .post('/classes/:key/settings', form, classes.change)
    .get('/classes/:key/link', teacherLink.show)
    .post('/classes/:key/hide', form, teacherLink.hide)
    .post('/classes/:key/own-computer', form, teacherLink.setOwnComputer)
    .post('/classes/:key/replace-link', form, teacherLink.replace)
    .get('/classes/:key/results.csv', pupils.resultsCsv)
    .get('/classes/:key/assignments', assignments.index)
    .post('/classes/:key/assignments', faultsOn(assignments.page), form, assignments.add)
    .post('/classes/:key/assignments/:slug/delete', form, assignments.remove)
    .post('/classes/:key/lessons/:lesson/delete', form, lessons.remove)
    .post('/classes/:key/experiments', faultsOn(assignments.page), form, classExperiments.add)
    .get('/classes/:key/experiments/:slug.csv', classExperiments.csv)
    .get('/classes/:key/experiments/:slug', classExperiments.show)
    .get('/classes/:key/worksheet', faultsOn(worksheet.page), worksheet.show)
    .get('/classes/:key/slips', slips.index)
    .get('/classes/:key/pupils', pupils.index)
    .post('/classes/:key/pupils/:id/rename', faultsOn(pupils.page), form, pupils.rename)
    .post('/classes/:key/pupils/:id/move', faultsOn(pupils.page), form, pupils.move)
    .post('/classes/:key/pupils/:id/replace-code', form, slips.replace)
    .post('/classes/:key/pupils/:id/delete', form, pupils.remove)
    .get('/classes/:key/pupils/:id', projector.show)
    .get('/classes/:key/pupils/:id/frame', projector.frame)
    .get('/classes/:key/pupils/:id/:work.:extension', projector.download)

    .get('/lessons', lessons.index)
    .get('/lessons/:lesson', lessons.show)
    .get('/worksheet', faultsOn(worksheet.page), worksheet.show)
    .get('/experiment', faultsOn(experiment.page), experiment.show)
    .get('/experiment.csv', experiment.csv)
    .get('/experiment/soup.:extension', experiment.download)

    .use('/saves', faultsOn(boards.page, saves.isFromBoards))
    .get('/saves', saves.index)
    .post('/saves', form, saves.create)
    .get('/saves/:id.:extension', saves.download)
    .post('/saves/:id/load', form, saves.load)
    .post('/saves/:id/rename', form, saves.rename)
    .post('/saves/:id/copy', form, saves.copy)
    .post('/saves/:id/delete', form, saves.remove)
    .post('/saves/:id/restore', form, saves.restore)
    .post('/saves/:id/purge', form, saves.purge)
    .get('/saves/:id/tour', ownTours.show)
    .get('/saves/:id/tour/steps', ownTours.editor)
    .post('/saves/:id/tour/steps', faultsOn(ownTours.editorPage), form, ownTours.saveStep)
    .post('/saves/:id/tour/steps/delete', faultsOn(ownTours.editorPage), form, ownTours.deleteStep)
    .post('/saves/:id/tour/share', faultsOn(ownTours.editorPage), form, ownTours.share)

    .post('/shares', form, shares.create)
    .get('/shares/:id.:extension', mayBeFetched, shares.download)
    .get('/shares/:id/drawing.:extension', mayBeFetched, shares.downloadDrawing)
    .get('/shares/:id/embed', mayBeFramed, shares.embed)
    .get('/shares/:id', shares.show)
    .post('/shares/:id/copy', form, shares.copy)
    .post('/shares/:id/delete', form, shares.remove);

  const paths = router.stack.flatMap(({ route }) => route?.path ?? []);
  return router.get('/classes/:key/*rest', classes.returnToClass).get(paths, game.returnToGame);
}
