package judge

import (
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lang/token"
)

// A Hint is a slip that the runtime's own message hides.
type Hint struct {
	Kind         HintKind
	Wrote, Wants string // what the code has, and what its language has for that
}

// A HintKind is a kind of hint.
type HintKind uint8

const (
	NoHint         HintKind = iota
	ForeignLiteral          // "true" in Python
	ForeignComment          // a line of Python begins with "//"
	MaybeComment            // a line of Python has "//" after some code, where it may be a division too
	MissingBrace
	ExtraBrace
	OnlyBody // the code is the body of a function, without its head
)

// HintFor returns the slip that is behind a fault, if one is known.
func (p Program) HintFor(f runner.Fault) Hint {
	code := syntax.Parse(p.Language, p.Code)
	unclosed := code.Count(token.OpenBrace) - code.Count(token.CloseBrace)
	lacksBrace := !p.Language.Indented && unclosed > 0
	comment := p.commentHint(f.Line)
	switch name := p.unknownName(f); {
	case name != "":
		return p.literalHint(name)
	case f.Kind == runner.Missing && lacksBrace:
		return Hint{Kind: MissingBrace}
	case f.Kind != runner.Syntax:
		return Hint{}
	case comment.Kind != NoHint:
		return comment
	case lacksBrace:
		return Hint{Kind: MissingBrace}
	case !p.Language.Indented && unclosed < 0:
		return Hint{Kind: ExtraBrace}
	case p.Language.Indented && code.Count(token.Function)+code.Count(token.Lambda) == 0:
		return Hint{Kind: OnlyBody}
	}
	return Hint{}
}

// literalHint returns the hint for an unknown name that another language has for true, false or null.
func (p Program) literalHint(name string) Hint {
	literals := func(l *lang.Language) []string { return []string{l.True, l.False, l.Null} }
	own := literals(p.Language)
	for _, other := range lang.All {
		for i, literal := range literals(other) {
			if literal == name && own[i] != name {
				return Hint{ForeignLiteral, name, own[i]}
			}
		}
	}
	return Hint{}
}

// commentHint returns the hint for a line that has a comment as another language writes it.
func (p Program) commentHint(number int) Hint {
	lines := strings.Split(p.Code, "\n")
	if number < 1 || number > len(lines) {
		return Hint{}
	}
	line, own := strings.TrimSpace(lines[number-1]), p.Language.LineComments[0]
	// Without the space, "#far = 0" is a private field of JavaScript.
	for _, start := range []string{"//", "/*", "# "} {
		isCode := len(p.Language.Scan(start)) > 0
		if isCode && strings.HasPrefix(line, start) {
			return Hint{ForeignComment, strings.TrimSpace(start), own}
		}
	}
	if own != "//" && (strings.Contains(line, " // ") || strings.Contains(line, ": //")) {
		return Hint{MaybeComment, "//", own}
	}
	return Hint{}
}
