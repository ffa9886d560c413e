package app

// run does the work of Start: it runs the dispatches, and renders after them in a task of its own.
// Unlike Start, it does not wait for a tick, and needs neither Go's timers nor select.
func (e *engineX) run() {
	renderIsDue := false
	render := func() {
		renderIsDue = false
		e.processFrame()
	}
	onTimeout := FuncOf(func(Value, []Value) any {
		e.dispatch(render)
		return nil
	})
	for dispatch := range e.dispatches {
		if !renderIsDue {
			renderIsDue = true
			Window().Call("setTimeout", onTimeout, 0)
		}
		dispatch()
	}
}
