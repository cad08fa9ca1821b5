package maps

import (
	"io/fs"

	"firelane/assets"
)

// Shipped returns fresh copies of the tables that come with the program. The first is the default.
func Shipped() []*File { return embedded("tables/*.json") }

// Disputes returns fresh copies of the gallery of classic disputes.
func Disputes() []*File { return embedded("disputes/*.json") }

func embedded(pattern string) (files []*File) {
	for _, path := range must(fs.Glob(assets.Tables, pattern)) {
		files = append(files, must(Parse(must(assets.Tables.ReadFile(path)))))
	}
	return files
}

// must is for data that is compiled in, and so fails only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
