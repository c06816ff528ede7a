import { decodeApgcode, isApgcode } from '../../analysis/objects/apgcode';
import { keyOf, slugOf } from '../../display/nameKeys';
import { withLabelsRead } from '../../formats/labels';
import { scriptIn, scriptNotices, type ViewerScript } from '../../formats/viewerScript';
import { rleOf } from '../../formats/writing';
import { newGame } from '../../game/newGame';
import { formatRuleAndGrid } from '../../life/notation/gridNotation';
import type { Box, Position } from '../../life/pattern/Box';
import { patternOf } from '../../life/pattern/PatternBuilder';
import { ANONYMOUS, fitsOn, worldOf, type About, type Label, type World } from '../../life/pattern/World';
import { isSoupSource, openSoup } from '../../search/soup';
import type { Script } from '../../tours/Tour';
import { tourIn } from '../../tours/waypoints';
import { PlayedGame } from '../worker/PlayedGame';
import { read, unpack } from '../worker/reading';
import { WorldCache } from '../worker/WorldCache';

export interface Loaded {
  readonly name: string;
  readonly bounds: Box | null;
  readonly script: ViewerScript;
  readonly labels?: readonly Label[];
  readonly tour?: Script;
  /** The reader's notices of what it dropped or assumed. */
  readonly notices: readonly string[];
}

/** A viewer's game, which gets its pattern from the page and not from a server. */
export class ViewerGame extends PlayedGame {
  private loaded!: World;
  /** The visitor has changed cells since. */
  private isFlipped = false;
  private starts = 0;

  /** By a built-in pattern's name, an apgcode or a soup's name, if it is one. `slug` names it to the app's library. */
  loadNamed(name: string): (Loaded & { slug: string }) | undefined {
    if (isSoupSource(name) || isApgcode(name)) {
      const { pattern, title } = isApgcode(name)
        ? { pattern: decodeApgcode(name), title: name }
        : openSoup(name);
      return { ...this.load(worldOf({ pattern }), { ...ANONYMOUS, name: title }), slug: title };
    }
    const key = keyOf(name);
    const found =
      BUILT_INS.find(([, first]) => keyOf(first) === key) ??
      BUILT_INS.find(([, ...names]) => names.map(keyOf).includes(key));
    if (!found) return undefined;
    const [rle, title] = found;
    const header = /^[#x]/.test(rle) ? '' : 'x=0,y=0\n';
    return { ...this.loadFile(`#N ${title}\n${header}${rle}`), slug: slugOf(title) };
  }

  loadFile(content: string | Uint8Array): Loaded {
    const { world, about, notices } = read(content);
    return this.load(world, withLabelsRead(about, world.pattern.bounds, world.topology), notices);
  }

  loadSnapshot(bytes: Uint8Array): Loaded {
    const { world, about } = unpack(bytes);
    return this.load(world, about, scriptNotices(about.comments));
  }

  /** On a bounded grid, the copy includes the grid and the pattern's position. */
  override copy(): string {
    const { world } = this.now;
    return world.topology.isInfinitePlane ? super.copy() : rleOf(world, this.about);
  }

  /** So many generations after the pattern as it was loaded. */
  goToAge(age: number): void {
    if (this.isFlipped) this.startFrom(this.loaded);
    this.goTo(this.loaded.generation + BigInt(age));
  }

  flip({ x, y }: Position): void {
    const { world } = this.now;
    const cell = patternOf([[0, 0]]).moveTo(x, y);
    if (!fitsOn(world.topology, cell.bounds)) return;
    const { pattern } = world;
    this.startFrom({
      ...world,
      pattern: pattern.isAlive(x, y) ? pattern.subtract(cell) : pattern.union(cell),
    });
  }

  private load(world: World, about: About, notices: string[] = []): Loaded {
    this.descriptions.set(null, about);
    this.startFrom((this.loaded = world));
    const [{ name, comments, labels }, { bounds }] = [about, world.pattern];
    const tour = tourIn({ about, bounds, ruleAndGrid: world });
    return { name, bounds, script: scriptIn(comments), labels, tour, notices };
  }

  private startFrom(world: World): void {
    // The playhead tells one start from another by its id.
    const [{ generation }, id] = [world, `${++this.starts}`];
    this.isFlipped = world !== this.loaded;
    this.worlds = new WorldCache(newGame({ id, generation, ruleAndGrid: formatRuleAndGrid(world) }));
    this.worlds.add(id, world);
    this.seekTo(generation);
  }
}
