package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/jumpgame/jumpgame/app/feature/tour"
)

// focusFault says why the user cannot see where the focus is, or is "".
const focusFault = `(() => {
	const e = document.activeElement, name = e.outerHTML.slice(0, 120);
	if (e === document.body) return "the focus is lost";
	const ringed = e.closest("label.btn, .array-field") ?? e;
	const editor = e.closest(".code-editor");
	const ring = editor ? getComputedStyle(editor, "::after") : getComputedStyle(ringed);
	if (ring.outlineStyle === "none") return name + " has no ring";
	const box = ringed.getBoundingClientRect();
	const top = Math.max(box.top, 0), bottom = Math.min(box.bottom, innerHeight);
	const over = top < bottom && document.elementFromPoint(box.x + box.width / 2, (top + bottom) / 2);
	if (!over) return name + " is off the screen";
	return ringed.contains(over) ? "" : name + " is behind " + over.outerHTML.slice(0, 120);
})()`

// waitFocus waits until the focus is on sel, for the user to see.
func (p *page) waitFocus(sel string) {
	p.t.Helper()
	poll(p, "a visible focus on "+sel,
		"document.activeElement.matches("+quote(css(sel))+") ? "+focusFault+
			" : document.activeElement.outerHTML.slice(0, 120)", equals(""))
}

// tabTo presses Tab or Shift+Tab until sel has the focus, which must be
// visible at every stop on the way.
func (p *page) tabTo(sel string) {
	p.t.Helper()
	p.waitVisible(sel)
	for range 100 {
		switch where := eval[int](p, "document.activeElement.compareDocumentPosition("+element(sel)+")"); {
		case where == 0:
			return
		case where&2 != 0: // Node.DOCUMENT_POSITION_PRECEDING
			p.press(kb.Tab, kb.ModifierShift)
		default:
			p.press(kb.Tab)
		}
		p.waitFocus("*")
	}
	p.t.Fatalf("Tab does not lead to %s", sel)
}

// use tabs to sel, presses Enter, and waits for the focus to be on then.
func (p *page) use(sel, then string) {
	p.t.Helper()
	p.tabTo(sel)
	p.press(kb.Enter)
	p.waitFocus(then)
}

// retype tabs to the field sel and types text in the place of its own.
func (p *page) retype(sel, text string) {
	p.t.Helper()
	p.tabTo(sel)
	p.exec(selectAll("document.activeElement")) // the key for this depends on the system
	p.press(text)
}

// byKeyboard runs a task on a desktop, and in a narrow window with its tab bar.
func byKeyboard(t *testing.T, hash string, task func(p *page)) {
	t.Helper()
	for name, size := range map[string]option{"wide": viewport(1366, 768), "narrow": viewport(390, 600)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			task(open(t, hash, size))
		})
	}
}

func TestWatchingByKeyboard(t *testing.T) {
	byKeyboard(t, "", func(p *page) {
		p.retype("array-input", "3 2 1 0 4")
		p.use("repair", "block")
		p.waitArray("[3, 2, 1, 1, 4]")
		p.use("undo", "undo")
		p.use("way-tempting", "play")
		p.use("approaches", "approaches")
		p.use("algo-goal", "approaches")
		p.use("next", "next")
		p.use("play", "play")
		p.use("end", "end")
		p.waitAttr("narration", "data-answer", "false")
		p.tabTo("language")
		p.tabTo("listing")

		p.tabTo("stage")
		p.use("cell-raise", "cell-raise")
		p.press(kb.Escape)
		p.waitFocus("stage")
		p.use("close-code", "play")
		p.waitHidden("listing")
	})
}

func TestMenusAndDialogsByKeyboard(t *testing.T) {
	byKeyboard(t, "", func(p *page) {
		p.use("examples", "examples")
		p.tabTo(".panel .group:last-child > :last-child")
		p.use("example-1", "examples")
		p.waitArray("[3, 2, 1, 0, 4]")
		p.use("examples", "examples")
		p.use("random-cells", "examples")
		p.waitAttr("verdict", "data-length", "12")
		p.use("export", "export")
		p.tabTo("snippet")
		p.press(kb.Escape)
		p.waitFocus("export")

		p.use("more", "more")
		p.use("shortcuts", "#dialog *")
		p.tabTo("#dialog input")
		p.press(kb.Escape)
		p.waitFocus("more")
		p.tabTo("play")
		p.press("?")
		p.use("[aria-label=Close]", "play")

		p.use("more", "more")
		p.use("saved", "#dialog *")
		p.retype("save-name", "first"+kb.Enter)
		p.use("rename", "new-name")
		p.press("second" + kb.Enter)
		p.waitFocus("save-name")
		p.use("delete", "undelete")
		p.use("undelete", "save-name")
		p.tabTo("import-shelf")
		p.use("open-saved", "more")
	})
}

func TestTourAndPresentingByKeyboard(t *testing.T) {
	byKeyboard(t, "", func(p *page) {
		p.use("tour", "tour-card")
		p.use("tour-next", "tour-next")
		p.use("tour-next", "tour-next")
		p.use("tour-back", "tour-card")
		p.use("tour-leave", "checklist")

		p.use("checklist", "checklist")
		p.use("checklist-tour", "tour-card")
		p.tabTo("tour-next")
		for _, stop := range tour.Stops() {
			if stop.Road != tour.Main {
				continue
			}
			p.waitText("tour-card", stop.Name)
			p.waitFocus("tour-next")
			p.press(kb.Enter)
			if stop.Then != "" {
				p.waitAttr("tour-card", "data-done", "true")
				p.press(kb.Enter)
			}
		}
		p.waitFocus("view-check")

		p.use("more", "more")
		p.use("present", "play")
		p.use("exit-present", "more")
	})
}

func TestCompareByKeyboard(t *testing.T) {
	byKeyboard(t, "", func(p *page) {
		p.use("view-compare", "view-compare")
		p.use("numbers", "numbers")
		p.use("show-mistakes", "show-race")
		p.use("mistake-6", "mistake-6")
		p.use("show-race", "show-mistakes")
		p.use("problem-fewest", "problem-reach")
		p.use("problem-reach", "problem-fewest")
		p.use("all-lanes", "all-lanes")
		p.use("lane-goal", "stage")
	})
}

// predictByKeyboard plays Predict on [2, 0, 1, 0] to its end.
func (p *page) predictByKeyboard() {
	p.t.Helper()
	p.use("mode-predict", "mode-predict")
	p.retype("guess", "2"+kb.Enter)
	p.waitText("prompt", "index 1 holds 0")
	p.press("1" + kb.Enter)
	p.waitFocus("continue")
	p.use("continue", "guess")
	p.press("3" + kb.Enter)
	p.waitFocus("say-true")
	p.use("say-true", "again")
}

func TestPracticeByKeyboard(t *testing.T) {
	byKeyboard(t, "nums=2,0,1,0&view=practice", func(p *page) {
		p.use("hint", "hint")
		p.use("give-up", "new-puzzle")
		p.predictByKeyboard()
		p.use("new-puzzle", "new-puzzle")
		p.use("level", "level")
		p.use("reset-progress", "undo-reset")
	})
}

func TestTheFocusSurvivesATabBetweenAnActionAndItsRender(t *testing.T) {
	p := open(t, "nums=2,0,1,0&view=practice")
	p.predictByKeyboard()
	p.tabTo("new-puzzle")
	// One script does both, so that no render comes between them. The new puzzle has no Open in Watch.
	p.exec(element("new-puzzle") + ".click(); " + element("open-in-watch") + ".focus()")
	p.waitHidden("open-in-watch")
	p.waitFocus("*")
}

func TestCheckingByKeyboard(t *testing.T) {
	byKeyboard(t, "view=check", func(p *page) {
		// This keeps the check from finishing first. The workers belong to a frame, which runs the script too.
		p.addScripts([]string{`{
			const post = Worker.prototype.postMessage;
			Worker.prototype.postMessage = function (command) { if (top.released) post.call(this, command) };
		}`})
		p.reload()
		p.waitEditor()
		p.use("code-run", "code-run")
		p.waitText("code-run", "Stop")
		p.use("code-run", "code-run")
		p.waitText("#result", "Stopped")
		p.exec("globalThis.released = true")

		p.retype("code-input", "canJump = () => true"+kb.Escape)
		p.press(kb.Enter, kb.ModifierCtrl)
		p.waitAttr("code-result", "data-status", "wrong")
		p.use("code-why", "#result, #result *")
	})
}

func TestNoticesByKeyboard(t *testing.T) {
	byKeyboard(t, "", func(p *page) {
		p.exec("HTMLImageElement.prototype.decode = () => new Promise(() => {})") // so that the GIF cannot finish first
		p.use("export", "export")
		p.use("export-gif", "export")
		p.use("cancel-gif", "stage")

		p.exec("jumpgame.updateReady = true; jumpgame.onchange()")
		p.use("later", "stage")
		p.exec("Storage.prototype.setItem = () => { throw Error('full') }")
		p.press("1")
		p.use("[aria-label=Dismiss]", "stage")
	})
}

func TestNarrationIsQuietDuringFastPlay(t *testing.T) {
	p := open(t, "gen=ones&n=200&algo=table")
	p.click("next")
	p.waitValue("step", "1")
	p.waitAttr("narration", "aria-live", "polite")
	p.press("]]]]] ")
	p.waitText("play", "Pause")
	p.exec(`globalThis.heard = {all: 0, aloud: 0}
		new MutationObserver((changes) => changes.forEach(({target}) => {
			const live = (target.closest ? target : target.parentElement)?.closest("[aria-live], [role=status]");
			if (live) heard.all++;
			if (live && live.ariaLive !== "off") heard.aloud++;
		})).observe(document.body, {subtree: true, childList: true, characterData: true})`)
	p.waitFor("heard.all > 100")
	if n := eval[int](p, "heard.aloud"); n > 0 {
		t.Errorf("%d changes were announced", n)
	}
	p.press(" ")
	p.waitAttr("narration", "aria-live", "polite")
}
