package checkfile

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/lang/token"
)

//go:embed template/go.txt
var goTemplate string

var (
	// checkerImports names the packages that the template imports.
	checkerImports = strings.Fields("bytes gob fmt io log os exec runtime debug slices strings time")
	// preloaded lists the other packages that code may use without an import.
	preloaded = strings.Fields("cmp container/heap container/list maps math math/bits math/rand sort strconv " +
		"sync sync/atomic")
)

func goText(s *solution) string {
	imports := takeGoImports(s.pieces)
	yieldNames(s.pieces, globalNames(split(s.language, goTemplate+s.reference())))
	return s.fill(goTemplate, "$IMPORTS", imports, "$INVOKE", goCall(s.entry))
}

// takeGoImports erases the package clause and the imports, and returns the
// lines that import what the code uses and the template lacks.
func takeGoImports(ps pieces) string {
	paths := map[string]string{}
	for _, path := range preloaded {
		paths[packageName(path)] = path
	}
	for i, p := range ps[:len(ps)-1] {
		if !p.Kind.Is(token.Package, token.Import) {
			continue
		}
		end := ps.closing(i + 1)
		if ps.at(end+1).Kind == token.String { // the import has a name, as in: import m "math"
			end++
		}
		for j := i + 1; j <= end; j++ {
			if path := strings.Trim(ps[j].Text, `"`); path != ps[j].Text {
				name := packageName(path)
				if j-1 > i && ps[j-1].IsWord() {
					name = ps[j-1].Text
				}
				paths[name] = path
			}
		}
		if ps.at(end+1).Kind == token.Semicolon {
			end++
		}
		ps[i : end+1].erase()
	}

	imports := ""
	for i, p := range ps {
		if path := paths[p.Text]; path != "" && selects(ps, i) {
			if !slices.Contains(checkerImports, p.Text) && !isVariable(ps, i) {
				imports += "\t" + p.Text + ` "` + path + "\"\n"
			}
			paths[p.Text] = ""
		}
	}
	return imports
}

func packageName(path string) string { return path[strings.LastIndexByte(path, '/')+1:] }

// selects reports whether piece i stands before an exported name, as a package does.
func selects(ps pieces, i int) bool {
	member := ps.at(i + 2).Text
	return ps.at(i+1).Kind == token.Dot && member != "" && 'A' <= member[0] && member[0] <= 'Z'
}

// isVariable reports whether the name at i, which looks like a package there,
// was met before as something else. The name in "list := list.New()" is a package.
func isVariable(ps pieces, i int) bool {
	return ps[:i].mentions(ps[i].Text) && !ps.at(i-1).Kind.Is(token.Assign, token.Times)
}

// yieldNames renames whatever in the code has a name that the checker needs,
// since the two share a package.
func yieldNames(ps pieces, checkerNames []string) {
	taken := slices.Concat(checkerImports, checkerNames)
	for _, name := range globalNames(ps) {
		if name == "min" || name == "max" || isPrint(name) {
			taken = append(taken, name)
		}
	}
	for i, p := range ps {
		isPackage := selects(ps, i) && slices.Contains(checkerImports, p.Text)
		startsStatement := p.StartsLine || ps.at(i-1).Kind.Is(token.OpenBrace, token.Semicolon)
		switch {
		case slices.Contains(taken, p.Text) && !isPackage:
			p.Text += "_"
		case isPrint(p.Text) && ps.at(i+1).Kind == token.OpenParen && startsStatement:
			p.Text = "fmt.Print" // the built-in functions cannot be silenced
		}
	}
}

func isPrint(name string) bool { return name == "print" || name == "println" }

// globalNames returns the names that ps declares at its top level.
func globalNames(ps pieces) (names []string) {
	for i := 0; i < len(ps); i++ {
		if ps[i].Kind == token.OpenBrace {
			i = ps.closing(i)
		} else if ps[i].Kind.Is(token.Function, token.Class, token.Var, token.Const) && ps.at(i+1).IsWord() {
			names = append(names, ps[i+1].Text)
		}
	}
	return names
}

// goCall returns the call of the function to check on nums.
func goCall(c *candidate) string {
	array := "nums"
	if c.parameters.has(token.Ellipsis) {
		array += "..."
	}
	call := c.name.Text + c.arguments(array, "len(nums)")
	if c.owner() != "" {
		return "new(" + c.owner() + ")." + call
	}
	return call
}
