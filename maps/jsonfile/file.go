// Package jsonfile reads and writes the JSON files that people keep: tables
// and saved games. Its errors are fit to show to whoever edited the file.
package jsonfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// MaxSize is the most bytes that a file may hold.
const MaxSize = 256 << 20

var (
	errEmpty    = errors.New("the file is empty")
	errFolder   = errors.New("this is a folder, not a file")
	errNoFolder = errors.New("its folder does not exist")
	errTooLarge = fmt.Errorf("the file is over the limit of %d MB", MaxSize>>20)
)

// Read returns the contents of a file. Its errors start with the path.
func Read(path string) ([]byte, error) {
	data, err := read(path)
	return data, about(path, err)
}

func read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errFolder
	case info.Size() > MaxSize:
		return nil, errTooLarge
	}
	// A pipe has no size, so the limit also holds while reading.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	size, err := data.ReadFrom(io.LimitReader(file, MaxSize+1))
	switch {
	case err != nil:
		return nil, err
	case size == 0:
		return nil, errEmpty
	case size > MaxSize:
		return nil, errTooLarge
	}
	return data.Bytes(), nil
}

// Write saves a value as Encode lays it out. The file is replaced whole or not at all.
func Write(path string, value any) error {
	data, err := Encode(value)
	if err != nil {
		return about(path, err)
	}
	if len(data) > MaxSize {
		return about(path, errTooLarge)
	}
	return WriteBytes(path, data)
}

// WriteBytes replaces a file of any kind, whole or not at all. Its errors start with the path.
func WriteBytes(path string, data []byte) error {
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return about(path, errNoFolder)
	}
	return about(path, atomic.WriteFile(path, bytes.NewReader(data)))
}

// WritePNG saves a picture as WriteBytes does.
func WritePNG(path string, picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return about(path, err)
	}
	return WriteBytes(path, data.Bytes())
}

// about puts the path before an error, in place of the system call's name.
func about(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
