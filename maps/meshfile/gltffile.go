package meshfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/qmuntal/gltf"

	"firelane/maps/jsonfile"
)

// decodeGLTF reads a glTF or GLB document and its buffers.
func decodeGLTF(data []byte, dir string) (doc *gltf.Document, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	defer func() {
		// The decoder panics on a null where it expects an object.
		if recover() != nil {
			doc, err = nil, errors.New("the glTF is damaged")
		}
	}()
	doc = new(gltf.Document)
	buffers := &folder{FS: root.FS(), room: jsonfile.MaxSize - int64(len(data))}
	err = gltf.NewDecoderFS(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))), buffers).Decode(doc)
	switch {
	case slices.Contains(doc.ExtensionsRequired, "KHR_draco_mesh_compression"):
		return nil, errors.New("the model is compressed with Draco: export it again without compression")
	case len(doc.ExtensionsRequired) > 0:
		return nil, fmt.Errorf("the model needs the glTF extension %.60q: export it again without that", doc.ExtensionsRequired[0])
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutShort
	case buffers.refusal != nil:
		return nil, buffers.refusal
	case err != nil:
		return nil, fmt.Errorf("the glTF is damaged, or uses a file outside its folder: %.200s", err.Error())
	}
	return doc, nil
}

// folder holds the files that a model may refer to: those beside or below it, up to the limit on size.
type folder struct {
	fs.FS
	room    int64
	refusal error
}

// Open opens a buffer's file, or keeps the reason for which it cannot.
func (f *folder) Open(name string) (fs.File, error) {
	info, err := fs.Stat(f.FS, name)
	switch {
	case err != nil || !info.Mode().IsRegular():
		f.refusal = fmt.Errorf("the model needs %.80q, which is not a file in its folder", name)
	case info.Size() > f.room:
		f.refusal = fmt.Errorf("the model and its buffers are over the limit of %d MB", jsonfile.MaxSize>>20)
	default:
		f.room -= info.Size()
		return f.FS.Open(name)
	}
	return nil, f.refusal
}
