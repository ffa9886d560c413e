package runnertest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/jumpgame/jumpgame/app/testenv"
)

// A JavaJob asks the JDK to compile some code, and to call a method of it on each array in turn.
type JavaJob struct {
	Code, Method string
	Arrays       [][]int
	Watch        bool // note which cells are read as nums[i]
}

// A JavaOutcome is what the JDK made of a job.
type JavaOutcome struct {
	Error string // the first from javac, if any
	Lines []int  // of all of its errors
	Calls []JavaCall
}

// A JavaCall is one call on a JVM. It has neither a value nor an exception if it did not end.
type JavaCall struct {
	Value, Exception, Output string
	Line                     int   // of the exception
	Reads                    []int // ascending
}

// RunJDK does the jobs in one JVM. It skips the test without a JDK of version 21 or later,
// which is that of the environment variable JUMPGAME_JDK, or else the one in PATH.
func RunJDK(t testing.TB, jobs []JavaJob) (outcomes []JavaOutcome) {
	t.Helper()
	java := findJava(t)
	var input bytes.Buffer
	for _, job := range jobs {
		fmt.Fprintf(&input, "%s\t%t\t%s", base64.StdEncoding.EncodeToString([]byte(job.Code)), job.Watch, job.Method)
		for _, nums := range job.Arrays {
			fmt.Fprintf(&input, "\t%v", nums)
		}
		input.WriteByte('\n')
	}
	_, thisFile, _, _ := runtime.Caller(0)
	oracle := filepath.Join(filepath.Dir(thisFile), "testdata/Oracle.java")
	// Without the optimising compiler a JVM starts sooner, and every exception keeps its stack.
	cmd := exec.CommandContext(t.Context(), java, "-XX:TieredStopAtLevel=1", oracle)
	cmd.Stdin, cmd.Stderr = &input, os.Stderr
	output, err := cmd.Output()
	must(t, err)
	must(t, json.Unmarshal(output, &outcomes))
	return outcomes
}

// findJava returns the path of a java command that is as new as that of the judges.
func findJava(t testing.TB) string {
	t.Helper()
	const leastVersion = 21
	var folder string
	if home := os.Getenv("JUMPGAME_JDK"); home != "" {
		folder = filepath.Join(home, "bin")
	}
	javac := testenv.Program(t, filepath.Join(folder, "javac"))
	output, err := exec.CommandContext(t.Context(), javac, "--version").Output()
	must(t, err)
	var version int
	_, err = fmt.Sscanf(string(output), "javac %d", &version)
	must(t, err)
	if version < leastVersion {
		testenv.Skip(t, fmt.Sprintf("the JDK is %d; set JUMPGAME_JDK to one of %d or later", version, leastVersion))
	}
	return testenv.Program(t, filepath.Join(folder, "java"))
}
