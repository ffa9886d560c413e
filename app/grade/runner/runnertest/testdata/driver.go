// This program calls solutions that the real toolchain has compiled. toolchain.go adds the list of jobs.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime/debug"
	"strings"
)

type job struct {
	index    int
	function func() any
	arrays   string // as JSON
}

type result struct {
	Value, Output, Panic string
	Line                 int
}

func main() {
	os.Stdout, _ = os.CreateTemp(".", "printed")
	printed, _ := os.Open(os.Stdout.Name())
	results := map[int][]result{}
	for _, j := range jobs {
		var arrays [][]int
		json.Unmarshal([]byte(j.arrays), &arrays)
		for _, nums := range arrays {
			r := call(reflect.ValueOf(j.function()), nums)
			text, _ := io.ReadAll(printed)
			r.Output = string(text)
			results[j.index] = append(results[j.index], r)
		}
	}
	data, _ := json.Marshal(results)
	os.WriteFile("results.json", data, 0o644)
}

func call(function reflect.Value, nums []int) (r result) {
	defer func() {
		if cause := recover(); cause != nil {
			_, rest, _ := strings.Cut(string(debug.Stack()), "solution.go:")
			fmt.Sscan(rest, &r.Line)
			r.Panic = fmt.Sprint("panic: ", cause)
		}
	}()
	t := function.Type()
	args := []reflect.Value{reflect.MakeSlice(t.In(0), len(nums), len(nums))}
	for i, n := range nums {
		args[0].Index(i).Set(reflect.ValueOf(n).Convert(t.In(0).Elem()))
	}
	if t.NumIn() > 1 {
		args = append(args, reflect.ValueOf(len(nums)).Convert(t.In(1)))
	}
	if t.IsVariadic() {
		return result{Value: fmt.Sprint(function.CallSlice(args)[0])}
	}
	return result{Value: fmt.Sprint(function.Call(args)[0])}
}
