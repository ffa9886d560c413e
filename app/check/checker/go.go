package checker

import (
	_ "embed"
	"strings"

	"github.com/jumpgame/jumpgame/app/trace"
)

//go:embed template/go.txt
var goTemplate string

const (
	// checkerImports names the packages that the template imports.
	checkerImports = "fmt io log rand os runtime debug slices strings atomic time"
	// preloaded lists the other packages that code may use without an import.
	preloaded = "bytes cmp container/heap container/list maps math math/bits sort strconv sync"
)

func goFile(s *solution) File {
	imports := takeGoImports(s.tokens)
	yieldNames(s.tokens)
	const name = "jump_game_checker.go"
	return File{name, s.fill(goTemplate, "$IMPORTS", imports, "$CALL", goCall(s.entry)), "go run " + name}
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
		if t.text == "import" && among(ts.at(end), "_ .") || strings.HasPrefix(ts.at(end+1), `"`) {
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
			if !among(t.text, checkerImports) && !isVariable(ts, i) {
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
func yieldNames(ts tokens) {
	taken := checkerImports + globalNames(scan(trace.Go, goTemplate))
	for _, name := range strings.Fields(globalNames(ts)) {
		if among(name, "min max print println") {
			taken += " " + name
		}
	}
	for i, t := range ts {
		isPackage := selects(ts, i) && among(t.text, checkerImports)
		switch {
		case among(t.text, taken) && !isPackage:
			t.text += "_"
		case among(t.text, "print println") && ts.at(i+1) == "(" && (t.startsLine() || among(ts.at(i-1), "{ ;")):
			t.text = "fmt.Print" // The built-in functions cannot be silenced.
		}
	}
}

// globalNames returns the names that ts declares at its top level, each after a space.
func globalNames(ts tokens) (names string) {
	for i := 0; i < len(ts); i++ {
		if ts[i].text == "{" {
			i = ts.closing(i)
		} else if among(ts[i].text, "func type var const") && isWord(ts.at(i+1)) {
			names += " " + ts.at(i+1)
		}
	}
	return names
}

// goCall returns the call of the function to check on nums.
func goCall(d *definition) string {
	call := d.name.text + "(nums"
	if receiver := d.qualifier(); receiver != "" {
		call = "new(" + receiver + ")." + call
	}
	switch {
	case d.parameters.has("."):
		call += "..."
	case d.parameters.has(",") && d.parameters.at(len(d.parameters)-2) != ",":
		call += ", len(nums)"
	}
	return call + ")"
}
