package scene

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
)

// A Color is a colour by its meaning. The page resolves it through a CSS
// variable; an export resolves it through a [Theme].
type Color uint8

// The colours. None is the zero value and paints nothing.
const (
	None Color = iota
	Page
	Panel
	Ink
	Dim
	Line
	Reach
	ReachBack
	Current
	CurrentBack
	Wall
	WallBack
	Path
	PathBack
	Keyword
	Ball
	Shine
	Heat
)

var colors = [...]struct{ token, light, dark string }{
	None:        {"", "none", "none"},
	Page:        {"page", "#f6f5f1", "#11151b"},
	Panel:       {"panel", "#ffffff", "#1a2029"},
	Ink:         {"ink", "#1c2128", "#e8ebef"},
	Dim:         {"dim", "#59636e", "#9aa5b1"},
	Line:        {"line", "#dcd9d2", "#303945"},
	Reach:       {"reach", "#0b7a6b", "#4fd1b9"},
	ReachBack:   {"reach-bg", "#d9f2ec", "#143a37"},
	Current:     {"current", "#a85400", "#ffb454"},
	CurrentBack: {"current-bg", "#ffe9c7", "#45321a"},
	Wall:        {"wall", "#c0263c", "#ff7b8a"},
	WallBack:    {"wall-bg", "#fde3e6", "#44202a"},
	Path:        {"path", "#3352cc", "#8fa6ff"},
	PathBack:    {"path-bg", "#e3e8fc", "#232d52"},
	Keyword:     {"keyword", "#6f34b0", "#d2a8ff"},
	Ball:        {"ball", "#e07b12", "#f59e2e"},
	Shine:       {"shine", "#ffd9a0", "#ffe6bd"},
	Heat:        {"heat", "#d9480f", "#d1490f"},
}

func toneColor(t text.Tone) Color { return [...]Color{Dim, Reach, Current, Wall, Path, Ink}[t] }

func toneBack(t text.Tone) Color {
	return [...]Color{Page, ReachBack, CurrentBack, WallBack, PathBack, Page}[t]
}

// A Theme says how colours are written.
type Theme uint8

// Live follows the page's style sheet; Light and Dark stand on their own.
const (
	Live Theme = iota
	Light
	Dark
)

// CSS returns c as a CSS colour in theme t.
func (t Theme) CSS(c Color) string {
	switch {
	case t == Light || c == None:
		return colors[c].light
	case t == Dark:
		return colors[c].dark
	}
	return "var(--" + colors[c].token + ")"
}

// RGB returns the red, green and blue of c, in a theme other than [Live].
func (t Theme) RGB(c Color) [3]byte {
	v, _ := strconv.ParseUint(t.CSS(c)[1:], 16, 24) // None gives black
	return [3]byte{byte(v >> 16), byte(v >> 8), byte(v)}
}

// tokenSheet has a comment in the place of each theme's variables. As a file, it is linted like the other sheets.
//
//go:embed tokens.css
var tokenSheet string

// TokenCSS returns the style sheet that defines the variables of [Live].
// Print always gets the light theme.
func TokenCSS() string {
	variables := func(t Theme) string {
		var b strings.Builder
		for c := Page; int(c) < len(colors); c++ {
			b.WriteString("--" + colors[c].token + ":" + t.CSS(c) + ";")
		}
		return b.String()
	}
	// A checkout on Windows may have carriage returns, which would spoil the hash in the page's policy.
	fill := strings.NewReplacer("/* light */", variables(Light), "/* dark */", variables(Dark), "\r", "")
	return fill.Replace(tokenSheet)
}
