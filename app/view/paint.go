package view

import (
	"net/url"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/export"
	"github.com/jumpgame/jumpgame/app/view/dom"
)

func (x *exportMenu) savePNG(r export.Run, name string) {
	x.paint(r.Slide().Image(), func(canvas app.Value) {
		canvas.Call("toBlob", dom.Once(func(file app.Value) {
			if !file.Truthy() {
				x.reportPaintFailure()
				return
			}
			dom.Download(name, file)
		}))
	})
}

// paintFrame adds the next frame to the movie, and goes on until that is done or cancelled.
func (x *exportMenu) paintFrame(movie *export.Movie, name string) {
	image := movie.Next()
	x.paint(image, func(canvas app.Value) {
		data := canvas.Call("getContext", "2d").Call("getImageData", 0, 0, image.Width, image.Height)
		pixels := dom.Bytes(data.Get("data"))
		// An image can decode before the browser has handled any event, so wait for it.
		dom.After(x.ctx, 0, func() {
			if x.movie != movie {
				return
			}
			file := movie.Add(pixels)
			if file == nil {
				x.paintFrame(movie, name)
			} else {
				x.movie = nil
				dom.Download(name, dom.Blob(file, "image/gif"))
			}
			x.updated()
		})
	})
}

// paint draws an image on a canvas, since only the browser has the fonts, and passes that to use.
func (x *exportMenu) paint(image export.Image, use func(canvas app.Value)) {
	element := app.Window().Get("Image").New()
	element.Set("src", "data:image/svg+xml,"+url.PathEscape(image.SVG))
	dom.Await(element.Call("decode"), func(_ app.Value, decoded bool) {
		painted := decoded && dom.Try(func() {
			canvas := dom.Document().Call("createElement", "canvas")
			canvas.Set("width", image.Width)
			canvas.Set("height", image.Height)
			canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}).
				Call("drawImage", element, 0, 0, image.Width, image.Height)
			use(canvas)
		})
		if !painted {
			x.reportPaintFailure()
		}
	})
}

// reportPaintFailure ends an export for which the browser gave no picture, and says so.
func (x *exportMenu) reportPaintFailure() {
	x.movie = nil
	x.dispatch(warning("This browser would not draw the picture. SVG should still work."))
}

// progress shows how far the GIF has come.
func (x *exportMenu) progress() *dom.Node {
	if x.movie == nil {
		return dom.Nothing()
	}
	done, total := x.movie.Progress()
	return dom.El("div", "notice",
		dom.Words("p", "", "Making the GIF"),
		dom.Progress(done, total).Decorative(),
		dom.Button("btn", dom.Text("Cancel")).TestID("cancel-gif").OnClick(func() {
			x.movie = nil
			x.updated()
		}),
	).TestID("gif-progress")
}
