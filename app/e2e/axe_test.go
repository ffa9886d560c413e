package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/jumpgame/jumpgame/app/testenv"
)

const axeVersion = "4.14.1"

// withAxe puts axe-core in the page. The first use fetches it with npm into
// the user's cache directory.
func withAxe(t *testing.T) option {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = t.TempDir()
	}
	dir := filepath.Join(cache, "jumpgame", "axe-core-"+axeVersion)
	file := filepath.Join(dir, "node_modules", "axe-core", "axe.min.js")
	if _, err := os.Stat(file); err != nil {
		npm := exec.CommandContext(t.Context(), testenv.Program(t, "npm"), "install", "--prefix", dir,
			"--ignore-scripts", "--no-audit", "--no-fund", "axe-core@"+axeVersion)
		if out, err := npm.CombinedOutput(); err != nil {
			testenv.Skip(t, fmt.Sprintf("npm could not fetch axe-core: %v\n%s", err, out))
		}
	}
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return script(string(source))
}

// violations returns what axe-core finds against WCAG 2.2 AA and its own best practices.
// WCAG exempts a target from its size while a menu that the user opened covers
// it. axe-core cannot know that, so those findings are left out.
func (p *page) violations() []string {
	p.t.Helper()
	return eval[[]string](p, `(async () => {
		const {violations} = await axe.run({
			runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
			resultTypes: ["violations"], preload: false, elementRef: true,
		});
		const inMenu = (n) => n.element.closest(".panel");
		const byMenu = (check) => check.data?.messageKey === "partiallyObscured" && check.relatedNodes.some(inMenu);
		const underMenu = (n) => !inMenu(n) && n.any.some(byMenu);
		return violations.flatMap((v) =>
			v.nodes.filter((n) => !underMenu(n)).map((n) => [v.id, n.target, n.failureSummary].join(" ")));
	})()`)
}

// audit reports the violations of the page in both themes.
func (p *page) audit(name string) {
	p.t.Helper()
	for _, theme := range []string{"light", "dark"} {
		call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
		})
		for _, v := range p.violations() {
			p.t.Errorf("%s, %s: %s", name, theme, v)
		}
	}
}

func TestAxeFindsNothingOnAnyScreen(t *testing.T) {
	axe := withAxe(t)
	for _, device := range []string{"desktop", "phone"} {
		t.Run(device, func(t *testing.T) {
			t.Parallel()
			p := open(t, "", devices[device], axe)
			for _, s := range screens(t) {
				s.reach(p)
				p.audit(s.name)
			}
			p.exec(`document.querySelector("main").append(document.createElement("button"))`)
			if len(p.violations()) == 0 {
				t.Error("a button without a name went unnoticed")
			}
		})
	}
}

func TestAxeFindsNothingInTheLoader(t *testing.T) {
	server := newHost(except(bundle(t), "/app.wasm", http.NotFound))
	p := newPage(t, withAxe(t), servedBy(server, "/"))
	p.allowErrors("Failed to load resource", "Jump Game stopped")
	p.navigate("")
	p.waitVisible("load-error")
	p.audit("load-error")

	server.deploy(bundle(t))
	p.click("retry")
	p.waitReady()
	p.crash()
	p.audit("crash")
}
