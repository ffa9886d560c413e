package main

import (
	"os"
	"path/filepath"
)

// A cache is a directory that keeps the results of slow steps between builds.
// Builds that run at the same time can share it.
type cache string

// openCache returns the user's cache or, if that cannot be written, the directory fallback.
func openCache(fallback string) cache {
	root, err := os.UserCacheDir()
	dir := filepath.Join(root, "jumpgame")
	if err != nil || os.MkdirAll(dir, 0o755) != nil {
		return cache(fallback)
	}
	probe, err := os.MkdirTemp(dir, "new-")
	if err != nil || os.Remove(probe) != nil {
		return cache(fallback)
	}
	return cache(dir)
}

// entry returns the directory for key, which fill makes if there is none yet.
// An entry appears whole or not at all.
func (c cache) entry(key string, fill func(dir string) error) (string, error) {
	dir := filepath.Join(string(c), key)
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	draft, err := os.MkdirTemp(string(c), "new-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(draft)
	if err := fill(draft); err != nil {
		return "", err
	}
	if err := os.Rename(draft, dir); err != nil {
		// It is no failure if another build was quicker.
		if _, missing := os.Stat(dir); missing != nil {
			return "", err
		}
	}
	return dir, nil
}
