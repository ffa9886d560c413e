//go:build !js

package view

import (
	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

// Prerender returns the HTML that is shown while the app loads. Its controls are disabled.
func Prerender() string {
	r := newRoot()
	r.m = model.New(model.Environment{})
	r.m.Update(model.Replay{})
	return dom.Prerender(r.page())
}
