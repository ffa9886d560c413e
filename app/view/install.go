package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/feature/install"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// An installer offers to install the app, and then makes all of it work offline.
type installer struct {
	*shell
	offline   *offlinePanel
	completed bool // it has already looked for missing offline files since the page opened
}

// button shows the browser's prompt, or else says how to install. It is gone once the app is installed.
func (in *installer) button() *dom.Node {
	label := []*dom.Node{dom.Text("Install")}
	switch {
	case loaderSays("installed"):
		return dom.Nothing()
	case loaderSays("canInstall"):
		prompt := dom.Button("btn", label...).OnClick(func() { loader().Call("install") })
		return dom.El("div", "menu", prompt.ID("menu-install").TestID("install"))
	}
	return in.menu("install", label, in.steps, in.offline.refresh)
}

func (in *installer) steps() []*dom.Node {
	navigator := app.Window().Get("navigator")
	b := install.Browser{
		UserAgent: navigator.Get("userAgent").String(),
		Touch:     navigator.Get("maxTouchPoints").Truthy(),
		Secure:    app.Window().Get("isSecureContext").Truthy(),
	}
	return []*dom.Node{dom.Words("p", "form", b.Steps()).TestID("install-steps"), dom.El("hr", ""), in.offline.render()}
}

// afterRender fetches what an installed app lacks, once the app itself is stored.
func (in *installer) afterRender() {
	if in.completed || !loaderSays("runsAsApp") && !loaderSays("justInstalled") {
		return
	}
	in.completed = offlineState() == "ready"
	if in.completed && canRunCode() {
		in.offline.lookUp(in.complete)
	}
}

func (in *installer) complete() {
	navigator := app.Window().Get("navigator")
	connection := navigator.Get("connection")
	fetch, notice := install.Device{
		Stored:        *in.offline.stored,
		Uses:          []*lang.Language{in.m.Language, in.m.Check.Draft.Language},
		JustInstalled: loaderSays("justInstalled"),
		Online:        navigator.Get("onLine").Truthy(),
		SavesData:     connection.Truthy() && connection.Get("saveData").Truthy(),
	}.Next()
	if fetch != nil {
		in.offline.fetch(fetch)
	} else if notice != "" {
		in.do(warning(notice))
	}
}
