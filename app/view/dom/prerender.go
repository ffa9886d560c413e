//go:build !js

package dom

import (
	"regexp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Prerender returns a page as HTML, which is the same on every call.
func Prerender(page *Node) string {
	var (
		surplus   = regexp.MustCompile(`\n *|</input>|` + indentGuard) // none of this belongs in the page
		tag       = regexp.MustCompile(`<(\w+)((?: [\w-]+(?:="[^"]*")?)*)>`)
		attribute = regexp.MustCompile(` [\w-]+(="[^"]*")?`)
	)
	html := surplus.ReplaceAllString(app.HTMLString(page.UI), "")
	return tag.ReplaceAllStringFunc(html, func(s string) string {
		// go-app writes attributes in any order, and "true" as no value at
		// all, which ARIA reads as unset.
		parts := tag.FindStringSubmatch(s)
		attributes := attribute.FindAllString(parts[2], -1)
		for i, a := range attributes {
			if !strings.Contains(a, "=") {
				attributes[i] += `="true"`
			}
		}
		slices.Sort(attributes)
		return "<" + parts[1] + strings.Join(attributes, "") + ">"
	})
}
