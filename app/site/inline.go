package main

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/jumpgame/jumpgame/app/scene"
)

// inlined is what the page holds in itself, so that its first paint waits for no other file.
type inlined struct{ Styles, Loader string }

// endsElement matches the text that would change where a style or script element ends.
var endsElement = regexp.MustCompile(`(?i)</style|</script|<!--`)

// readInlined returns the styles and the loader, given the web directory.
func readInlined(web files) (inlined, error) {
	loader, err := joinModules(web.Sub("loader"), "main.js")
	if err != nil {
		return inlined{}, err
	}
	in := inlined{Styles: string(styleSheet(web.Sub("css"))), Loader: string(loader)}
	if found := endsElement.FindString(in.Styles + in.Loader); found != "" {
		return inlined{}, fmt.Errorf("the styles and the loader go in the page, so they cannot hold %q", found)
	}
	return in, nil
}

// policy returns the page's Content Security Policy on one line. It puts the
// hashes of the loader and the styles in place of those words in the template.
func (in inlined) policy(template []byte) string {
	hashes := strings.NewReplacer("LOADER", integrity([]byte(in.Loader)), "STYLES", integrity([]byte(in.Styles)))
	return hashes.Replace(strings.Join(strings.Fields(string(template)), " "))
}

var cssComment = regexp.MustCompile(`(?s)/\*.*?\*/`)

// styleSheet returns the colour tokens, then the sheets in the order of their names, without their comments.
func styleSheet(sheets files) []byte {
	css := []byte(scene.TokenCSS())
	for _, name := range sheets.Names() {
		css = fmt.Appendf(css, "\n%s", cssComment.ReplaceAll(unixLines(sheets[name]), nil))
	}
	return css
}

// unixLines returns text with the line ends that a browser gives it before it checks the hash.
func unixLines(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }
