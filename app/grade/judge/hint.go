package judge

import (
	"cmp"
	"slices"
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
	Line         int    // that of the slip, if it may be another than the fault's
}

// A HintKind is a kind of hint.
type HintKind uint8

const (
	NoHint         HintKind = iota
	Misspelt                // "true" in Python, or "If" in any language
	ForeignComment          // a line of Python begins with "//"
	MaybeComment            // a line of Python has "//" after some code, where it may be a division too
	MissingParen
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
	capital, openLine := p.capitalHint(code, f.Line), unclosedParen(code)
	switch name := p.UnknownName(f); {
	case name != "":
		return cmp.Or(p.literalHint(name), p.keywordHint(name))
	case f.Kind == runner.Missing && lacksBrace:
		return Hint{Kind: MissingBrace}
	case f.Kind != runner.Syntax:
		return Hint{}
	case comment.Kind != NoHint:
		return comment
	case capital.Kind != NoHint:
		return capital
	case p.writesWhile(code, f.Line):
		return Hint{Kind: Misspelt, Wrote: "while", Wants: "for"}
	case openLine > 0 && openLine <= f.Line:
		return Hint{Kind: MissingParen, Line: openLine}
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
				return Hint{Kind: Misspelt, Wrote: name, Wants: own[i]}
			}
		}
	}
	return Hint{}
}

// keywordHint returns the hint for a word that would be a keyword without its capitals.
func (p Program) keywordHint(word string) Hint {
	// "Boolean" and "Long" are classes of Java.
	statementWords := strings.Fields("if elif else for while do return break continue def function let const var")
	lower := strings.ToLower(word)
	if lower == word || !slices.Contains(statementWords, lower) || !slices.Contains(p.Language.Keywords, lower) {
		return Hint{}
	}
	return Hint{Kind: Misspelt, Wrote: word, Wants: lower}
}

// capitalHint returns the hint for a keyword with a capital that starts a statement, on the line of
// a syntax error or on the one before. "If (x)" alone is a call, so the error may be on the next line.
func (p Program) capitalHint(code *syntax.Code, line int) Hint {
	for i, t := range code.Tokens {
		starts := t.StartsLine || code.KindAt(i-1).Is(token.OpenBrace, token.CloseBrace, token.Semicolon,
			token.CloseParen, token.Colon, token.Else)
		isVariable := code.KindAt(i+1).Is(token.Assign, token.Dot, token.Less)
		isNear := t.Line == line || t.Line == line-1
		if !starts || !isNear || isVariable {
			continue
		}
		if hint := p.keywordHint(t.Text); hint.Kind != NoHint {
			hint.Line = t.Line
			return hint
		}
	}
	return Hint{}
}

// writesWhile reports whether a line starts with "while", in a language that has no such keyword.
func (p Program) writesWhile(code *syntax.Code, line int) bool {
	return slices.ContainsFunc(code.Tokens, func(t token.Token) bool {
		return t.Line == line && t.StartsLine && t.Text == "while" && t.Kind == token.Name
	})
}

// unclosedParen returns the line of the last "(" that is never closed, or 0.
func unclosedParen(code *syntax.Code) int {
	if code.Count(token.OpenParen) <= code.Count(token.CloseParen) {
		return 0
	}
	var open []int // lines
	for _, t := range code.Tokens {
		if t.Kind == token.OpenParen {
			open = append(open, t.Line)
		} else if t.Kind == token.CloseParen && len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	return open[len(open)-1]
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
			return Hint{Kind: ForeignComment, Wrote: strings.TrimSpace(start), Wants: own}
		}
	}
	if own != "//" && (strings.Contains(line, " // ") || strings.Contains(line, ": //")) {
		return Hint{Kind: MaybeComment, Wrote: "//", Wants: own}
	}
	return Hint{}
}
