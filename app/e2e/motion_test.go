package e2e

import (
	"bytes"
	"fmt"
	"image/gif"
	"strings"
	"testing"
)

// holdAnimations makes every later animation wait at its start until the test moves it, so that no clock decides.
const holdAnimations = `{
	const animate = Element.prototype.animate;
	Element.prototype.animate = function (...args) {
		const animation = animate.apply(this, args);
		animation.pause();
		return animation;
	};
}`

var holdMotion = script(holdAnimations)

// moves is true once the page has begun its first motion, which waits for a frame.
const moves = "document.getAnimations().length > 0"

// ballsWay moves the held animations from their start to their end. It returns the indices of the cells
// that the ball touches among those that are on the stage in the end, and the milliseconds that it takes.
const ballsWay = `(() => {
	const animations = document.getAnimations(), ball = document.querySelector("[data-testid=ball]"), cells = [];
	if (animations.length === 0) throw "nothing moves";
	const end = Math.max(...animations.map((a) => a.effect.getComputedTiming().endTime));
	for (let time = 0; time <= end + 4; time += 4) {
		for (const a of animations) a.currentTime = time;
		const {x, width, bottom} = ball.getBoundingClientRect();
		const under = [...document.querySelectorAll("[role=option]")].find((cell) => {
			const box = cell.getBoundingClientRect();
			return Math.abs(box.x + box.width / 2 - x - width / 2) < box.width / 4 && box.top - bottom < 4;
		});
		if (under && under.id !== cells.at(-1)) cells.push(under.id);
	}
	for (const a of animations) a.finish();
	return {Cells: cells.join(" ").replaceAll("cell-", ""), Millis: end};
})()`

// wantWay plays the held motion, in which the ball must touch these cells last, and then rest on the last.
func (p *page) wantWay(cells string) {
	p.t.Helper()
	type way struct {
		Cells  string
		Millis float64
	}
	p.center("stage") // so that it has its final size
	got := poll(p, "some motion", ballsWay, func(way) bool { return true })
	if !strings.HasSuffix(" "+got.Cells, " "+cells) || got.Millis > 3000 {
		p.t.Errorf("the ball touches %s in %v ms, want %s", got.Cells, got.Millis, cells)
	}
	p.waitAttr("ball", "data-cell", cells[strings.LastIndex(cells, " ")+1:])
}

func TestTheBallTakesThePathOfflineToo(t *testing.T) {
	for _, device := range []string{"desktop", "phone"} {
		t.Run(device, func(t *testing.T) {
			p := open(t, "", devices[device], holdMotion)
			p.waitCached()
			p.goOffline()
			p.reload()
			if cell := p.attr("ball", "data-cell"); cell != "" {
				t.Errorf("before it has moved, the ball rests on %s", cell)
			}
			p.waitAttr("verdict", "data-reachable", "true")
			p.wantWay("0 1 4")

			p.fill("array-input", "[3,2,1,0,4]")
			p.waitAttr("verdict", "data-reachable", "false")
			p.wantWay("0 3")
			p.drag("#cell-3", 0, -28)
			p.waitArray("[3, 2, 1, 1, 4]")
			p.wantWay("3 4")
			p.click("replay")
			p.wantWay("0 3 4")

			p.fill("array-input", strings.Repeat("3,", 10_000))
			p.waitAttr("verdict", "data-length", "10000")
			p.wantWay("9996 9999")
		})
	}
}

func TestAPressHoldsAViewThatIsOnItsWay(t *testing.T) {
	p := open(t, "gen=ones&n=10000", phone, holdMotion)
	p.waitFor(moves)
	stage := p.center("stage")
	row := eval[float64](p, element("#cell-9999")+".getBoundingClientRect().y + 20")
	p.dragFrom(point{stage.X - 30, row}, 0, 28)
	p.waitText("verdict", "index 3.")
}

func TestDrawingAgainBeforeTheMotionHasBegun(t *testing.T) {
	p := open(t, "", holdMotion)
	p.center("stage")
	p.waitFor(moves)
	p.exec("for (const a of document.getAnimations()) a.currentTime = -5") // as a busy browser may report it
	p.exec(`globalThis.first = document.getAnimations()[0]`)
	p.resize(900, 700)
	p.waitFor("!document.getAnimations().includes(first)")
	p.wantWay("0 1 4")
	p.stillWorks()
}

// countWakes counts how often the browser calls Go.
var countWakes = script(`globalThis.wakes = 0;
	if (location.host) addEventListener("DOMContentLoaded", () => {
		const resume = Go.prototype._resume;
		Go.prototype._resume = function () {
			wakes++;
			resume.call(this);
		};
	})`)

func TestGoSleepsWhileTheBallMoves(t *testing.T) {
	p := open(t, "", countWakes, holdMotion)
	p.waitCached()
	p.waitFor(`location.hash && jumpgame.offline === "ready"`)
	p.waitFor(moves)
	// The frames go on until Go has slept through 30 in a row, which it never would if it drew them.
	p.exec(`(async () => {
		for (const a of document.getAnimations()) a.playbackRate = 0.01, a.play();
		for (let quiet = 0; quiet < 30; ) {
			const before = wakes;
			await new Promise(requestAnimationFrame);
			quiet = wakes === before ? quiet + 1 : 0;
		}
	})()`)
	p.waitFor(`document.getAnimations().some((a) => a.playState === "running")`)
}

func TestWithReducedMotionTheFinalPictureIsThereAtOnce(t *testing.T) {
	p := open(t, "", media("prefers-reduced-motion", "reduce"), holdMotion)
	p.waitAttr("ball", "data-cell", "4")
	p.exec(`globalThis.heard = [];
		new MutationObserver((changes) => {
			const regions = changes.map(({target}) => (target.closest ? target : target.parentElement)?.
				closest("[aria-live], [role=status]"));
			for (const region of new Set(regions)) if (region) heard.push(region.textContent);
		}).observe(document.body, {subtree: true, childList: true, characterData: true})`)
	p.click("block")
	p.waitAttr("ball", "data-cell", "3")
	p.click("replay")
	p.center("stage")
	if n := eval[int](p, "document.getAnimations().length"); n > 0 {
		t.Errorf("%d things move", n)
	}
	if heard := eval[[]string](p, "heard"); len(heard) != 1 || !strings.HasPrefix(heard[0], "Not reachable") {
		t.Errorf("a screen reader hears %q", heard)
	}
}

func TestTheGIFAtRestIsTheBallsWay(t *testing.T) {
	data := open(t, "").export("gif")
	movie, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(movie.Image) < 50 || len(data) > 400_000 {
		t.Errorf("the GIF has %d bytes, or few frames: %v", len(data), err)
	}
}

func TestTheFirstScreenIsOnlyTheArray(t *testing.T) {
	const controls = `[...document.querySelectorAll(".app :is(a, button, input, select, textarea, summary)")]
		.filter((e) => e.checkVisibility()).length`
	for _, size := range [][2]int64{{360, 640}, {390, 844}, {768, 1024}, {1024, 640}, {1366, 768}} {
		p := open(t, "", touch, viewport(size[0], size[1]))
		for _, hash := range []string{"", stones, "nums=3,2,1,0,4&problem=fewest", "gen=unreachable&n=10000"} {
			if hash != "" {
				p.follow(hash)
			}
			p.center("stage")
			p.waitFor("document.documentElement.scrollHeight <= innerHeight && !" + element("listing"))
			p.waitFor(outOfView + `(["#stage", "#play", "[data-testid=question]"]).length === 0`)
			if n := eval[int](p, controls); n > 18 && !p.visible("go-to") {
				t.Errorf("%v, %q: %d controls", size, hash, n)
			}
			p.screenshot(fmt.Sprint("first-", size[0], "-", len(hash)))
		}
	}
}

func TestTwelveCellsFitAPhone(t *testing.T) {
	p := open(t, stones, phone)
	p.center("stage")
	p.waitFor(`document.querySelectorAll("[role=option]").length === 12 && !` + element("overview"))
}

func TestEachWayOpensTheCodeAndPlays(t *testing.T) {
	p := open(t, "")
	for button, name := range map[string]string{"way-tempting": "Longest", "way-slow": "DP table", "play": "Greedy"} {
		p.waitHidden("step")
		p.click(button)
		p.waitText("approaches", name)
		p.waitVisible("variables")
		p.waitFor(element("step") + ".value > 1")
		p.click("close-code")
	}
	p.waitFor(`location.hash === "#nums=2,3,1,1,4&view=watch"`)
}
