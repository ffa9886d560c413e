package view

import (
	"regexp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/jumpgame/jumpgame/app/model"
)

// indentGuard keeps the leading spaces of prerendered text apart from the
// indentation that [Prerender] removes.
const indentGuard = "\ue000"

// Prerender returns the HTML that stands in for the app while it loads.
// Its controls are disabled, and it is the same on every call.
func Prerender() string {
	var (
		surplus   = regexp.MustCompile(`\n *|</input>|` + indentGuard) // none of this belongs in the page
		tag       = regexp.MustCompile(`<(\w+)((?: [\w-]+(?:="[^"]*")?)*)>`)
		attribute = regexp.MustCompile(` [\w-]+(="[^"]*")?`)
	)
	page := surplus.ReplaceAllString(app.HTMLString(newRoot(model.Environment{}).Render()), "")
	return tag.ReplaceAllStringFunc(page, func(s string) string {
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
