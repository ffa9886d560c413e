package checkfile

import (
	_ "embed"
	"strings"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/trace"
)

//go:embed template/go.txt
var goTemplate string

const (
	// checkerImports names the packages that the template imports.
	checkerImports = "bytes gob fmt io log os exec runtime debug slices strings time"
	// preloaded lists the other packages that code may use without an import.
	preloaded = "cmp container/heap container/list maps math math/bits math/rand sort strconv sync sync/atomic"
)

func goText(s *solution) string {
	imports := takeGoImports(s.tokens)
	yieldNames(s.tokens, globalNames(scan(trace.Go, goTemplate+s.reference())))
	return s.fill(goTemplate, "$IMPORTS", imports, "$INVOKE", goCall(s.entry))
}

// takeGoImports erases the package clause and the imports, and returns the
// lines that import what the code uses and the template lacks.
func takeGoImports(ts tokens) string {
	paths := map[string]string{}
	for _, path := range strings.Fields(preloaded) {
		paths[packageName(path)] = path
	}
	for i, t := range ts[:len(ts)-1] {
		if t.text != "package" && t.text != "import" {
			continue
		}
		end := ts.closing(i + 1)
		if t.text == "import" && syntax.Among(ts.at(end), "_ .") || strings.HasPrefix(ts.at(end+1), `"`) {
			end++
		}
		for j := i + 1; j <= end; j++ {
			if path := strings.Trim(ts[j].text, `"`); path != ts[j].text {
				name := packageName(path)
				if j-1 > i && isWord(ts[j-1].text) {
					name = ts[j-1].text
				}
				paths[name] = path
			}
		}
		if ts.at(end+1) == ";" {
			end++
		}
		ts[i : end+1].erase()
	}

	imports := ""
	for i, t := range ts {
		if path := paths[t.text]; path != "" && selects(ts, i) {
			if !syntax.Among(t.text, checkerImports) && !isVariable(ts, i) {
				imports += "\t" + t.text + ` "` + path + "\"\n"
			}
			paths[t.text] = ""
		}
	}
	return imports
}

func packageName(path string) string { return path[strings.LastIndexByte(path, '/')+1:] }

// selects reports whether token i stands before an exported name, as a package does.
func selects(ts tokens, i int) bool {
	return ts.at(i+1) == "." && "A" <= ts.at(i+2) && ts.at(i+2) < "["
}

// isVariable reports whether the name at i, which looks like a package there,
// was met before as something else. The name in "list := list.New()" is a package.
func isVariable(ts tokens, i int) bool {
	first := ts.index(ts[i].text)
	return first < i && ts.at(i-1) != "=" && ts.at(i-1) != "*"
}

// yieldNames renames whatever in the code has a name that the checker needs,
// since the two share a package.
func yieldNames(ts tokens, checkerNames string) {
	taken := checkerImports + checkerNames
	for _, name := range strings.Fields(globalNames(ts)) {
		if syntax.Among(name, "min max print println") {
			taken += " " + name
		}
	}
	for i, t := range ts {
		isPackage := selects(ts, i) && syntax.Among(t.text, checkerImports)
		startsStatement := t.startsLine() || syntax.Among(ts.at(i-1), "{ ;")
		switch {
		case syntax.Among(t.text, taken) && !isPackage:
			t.text += "_"
		case syntax.Among(t.text, "print println") && ts.at(i+1) == "(" && startsStatement:
			t.text = "fmt.Print" // The built-in functions cannot be silenced.
		}
	}
}

// globalNames returns the names that ts declares at its top level, each after a space.
func globalNames(ts tokens) (names string) {
	for i := 0; i < len(ts); i++ {
		if ts[i].text == "{" {
			i = ts.closing(i)
		} else if syntax.Among(ts[i].text, "func type var const") && isWord(ts.at(i+1)) {
			names += " " + ts.at(i+1)
		}
	}
	return names
}

// goCall returns the call of the function to check on nums.
func goCall(c candidate) string {
	array := "nums"
	if c.parameters.has(".") {
		array += "..."
	}
	call := c.name.text + c.arguments(array, "len(nums)")
	if c.qualifier() != "" {
		return "new(" + c.qualifier() + ")." + call
	}
	return call
}
