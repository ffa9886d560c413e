package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
	"github.com/jumpgame/jumpgame/app/scene"
)

// domState is what the view remembers about the document.
type domState struct {
	stageWidth float64 // in the scene's units
	narrow     bool    // the window is that of a phone
	hash       string  // the latest that was written or followed

	tabIndents bool // Tab belongs to the editor, and does not move the focus

	settling bool      // settle is due after the next render
	focused  app.Value // what had the focus before that render
	clicked  app.Value // what has the focus only because it was clicked
	opener   string    // the ID of the button of the latest menu
	tourStop int       // as of the latest settle, counted from 1; 0 outside the tour
	layout   layoutKey // as of the latest measure
	renaming string    // the key of the saved array whose name is being edited
	codeRow  codeKey   // as of the latest scroll of the listing
}

// A layoutKey changes whenever the stage may have a new size, or be a new element.
type layoutKey struct {
	view  model.View
	alone bool
}

// measure notes how wide the stage is, and returns the action that says so.
func (r *root) measure() model.Resize {
	r.dom.narrow = media("(max-width: 500px)").Get("matches").Bool()
	if stage := byID("stage"); stage.Truthy() {
		box := stage.Call("getBoundingClientRect")
		if h := box.Get("height").Float(); h > 0 {
			r.dom.stageWidth = box.Get("width").Float() * scene.StageHeight / h
		}
	}
	return model.Resize{Span: scene.Span(r.dom.stageWidth)}
}

// settleSoon arranges for settle to follow the next render.
func (r *root) settleSoon() {
	// The focus may have moved since an earlier action asked for this render.
	r.dom.focused = document().Get("activeElement")
	if r.dom.settling {
		return
	}
	r.dom.settling = true
	r.ctx.Defer(func(app.Context) {
		r.dom.settling = false
		r.settle()
	})
}

// settle sets the state of the document that markup cannot describe.
func (r *root) settle() {
	m := r.m
	if key := (layoutKey{m.View, m.Embedded || m.Presenting}); key != r.dom.layout {
		if r.dom.layout.alone && !key.alone {
			r.dom.opener = menuID(model.MoreMenu) // where Present is
		}
		r.dom.layout = key
		r.ctx.Dispatch(func(app.Context) { r.do(r.measure()) })
		r.perform(model.SetField{Text: m.Field.Text})
		if editor := byID("code"); editor.Truthy() {
			editor.Set("value", m.Checker.Draft)
		}
	}
	// A slider clamps its value to its maximum, and go-app sets them in any order.
	if slider := byID("step"); slider.Truthy() {
		slider.Set("value", m.Player.Target())
	}
	if field := byID("cell-value"); field.Truthy() {
		value, typed := strconv.Itoa(m.Array.Nums()[m.Selected]), field.Get("value").String()
		if typed != value && !field.Call("matches", ":focus").Bool() {
			field.Set("value", value)
		}
	}
	if dialog := byID("dialog"); dialog.Truthy() && dialog.Get("open").Bool() != m.Popup.Modal() {
		dialog.Call(pick(m.Popup.Modal(), "showModal", "close"))
		if name := byID("save-name"); name.Truthy() && media("(pointer: fine)").Get("matches").Bool() {
			focus(name)
		}
	}
	r.settleRenaming()
	r.scrollCode()
	r.keepFocus()
}
