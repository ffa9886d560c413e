package main

import "testing"

func TestAPatchMustFitExactlyOnce(t *testing.T) {
	for content, want := range map[string]string{"a b": "a c", "a": "", "b b": ""} {
		f := files{"x.go": []byte(content)}
		err := apply(f, []patch{{"x.go", "b", "c"}})
		if (err != nil) != (want == "") || err == nil && string(f["x.go"]) != want {
			t.Errorf("%q gives %q, %v", content, f["x.go"], err)
		}
	}
}
