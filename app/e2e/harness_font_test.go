package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdpcss "github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
)

// fontScript returns a script that gives a page the Go fonts, or the four files that JUMPGAME_FONTS
// lists. They take the first names in the style sheet's lists, so no font of the machine is used.
var fontScript = sync.OnceValues(func() (string, error) {
	faces := []struct {
		family, weights string
		data            []byte
	}{
		{"Inter", "1 500", goregular.TTF},
		{"Inter", "501 1000", gobold.TTF},
		{"JetBrains Mono", "1 500", gomono.TTF},
		{"JetBrains Mono", "501 1000", gomonobold.TTF},
	}
	files := filepath.SplitList(os.Getenv("JUMPGAME_FONTS"))
	if len(files) != 0 && len(files) != len(faces) {
		return "", fmt.Errorf("JUMPGAME_FONTS lists %d files, and not regular, bold, mono and mono bold", len(files))
	}
	for i, file := range files {
		var err error
		faces[i].data, err = os.ReadFile(file)
		if err != nil {
			return "", err
		}
	}
	js := `const decode = Uint8Array.fromBase64 ?? ((text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0)));`
	for _, face := range faces {
		js += fmt.Sprintf("document.fonts.add(new FontFace(%q, decode(%q), {weight: %q}));",
			face.family, base64.StdEncoding.EncodeToString(face.data), face.weights)
	}
	return "{" + js + "}", nil
})

// ownFonts returns the option that every test's page has. A benchmark keeps the machine's
// fonts, since loading these would be a part of its times.
func ownFonts(t testing.TB) option {
	t.Helper()
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		return func(*settings) {}
	}
	js, err := fontScript()
	if err != nil {
		t.Fatal(err)
	}
	return script(js)
}

func TestThePageUsesNoFontOfTheMachine(t *testing.T) {
	p := open(t, "")
	call(p, dom.Enable, dom.EnableParams{})
	call(p, cdpcss.Enable, cdp.Empty{})
	root := call(p, dom.GetDocument, dom.GetDocumentParams{}).Root.NodeID
	for _, sel := range []string{"question", ".drawing text"} {
		node := call(p, dom.QuerySelector, dom.QuerySelectorParams{NodeID: root, Selector: css(sel)}).NodeID
		fonts := call(p, cdpcss.GetPlatformFontsForNode, cdpcss.GetPlatformFontsForNodeParams{NodeID: node}).Fonts
		if len(fonts) != 1 || !fonts[0].IsCustomFont {
			t.Errorf("%s is set in %d fonts, or in one of the machine", sel, len(fonts))
		}
	}
}
