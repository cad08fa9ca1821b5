// Package meshfile reads STL, OBJ and glTF models, and makes scenery of them.
package meshfile

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/jsonfile"
	"firelane/scene"
)

// maxVertices is as many as the most triangles can use.
const maxVertices = 3 * maps.MaxTriangles

var (
	errTriangles = fmt.Errorf("the model is over the limit of %d triangles", maps.MaxTriangles)
	errVertices  = fmt.Errorf("the model is over the limit of %d vertices", maxVertices)
	errCutShort  = errors.New("the file is cut short")
	errNotFinite = errors.New("the model has a coordinate that is not a finite number")
)

// format is a kind of model file.
type format struct {
	extension string
	// read is given the file's contents and the folder that it lies in.
	read  func(data []byte, dir string) (mesh, error)
	usual custom
}

var formats = []format{
	{".stl", readSTL, forPrinting},
	{".obj", readOBJ, forScreens},
	{".gltf", readGLTF, forScreens},
	{".glb", readGLTF, forScreens},
}

// Extensions lists the endings of the files that Load reads, in lower case.
func Extensions() (extensions []string) {
	for _, f := range formats {
		extensions = append(extensions, f.extension)
	}
	return extensions
}

// Model is the shape in a file, in the file's own units and axes. It never
// changes, so any goroutine may read it.
type Model struct {
	// Name is the file's, without its extension.
	Name   string
	mesh   mesh
	bounds scene.Box
	usual  custom
}

// Triangles counts the model's triangles.
func (m *Model) Triangles() int { return len(m.mesh.triangles) }

// Unfinished reports whether the file has vertices that belong to nothing, as one that is cut short does.
func (m *Model) Unfinished() bool { return m.mesh.unfinished }

// Load reads the model at a path. Its errors start with the path.
func Load(path string) (*Model, error) {
	extension := filepath.Ext(path)
	i := slices.IndexFunc(formats, func(f format) bool { return strings.EqualFold(f.extension, extension) })
	if i < 0 {
		return nil, fmt.Errorf("%s: a model's name must end in one of %s", path, strings.Join(Extensions(), ", "))
	}
	data, err := jsonfile.Read(path)
	if err != nil {
		return nil, err
	}
	shape, err := formats[i].shape(data, filepath.Dir(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	words := strings.FieldsFunc(strings.TrimSuffix(filepath.Base(path), extension), func(r rune) bool {
		return r == '_' || unicode.IsControl(r)
	})
	name := strings.ToValidUTF8(strings.Join(words, " "), "")
	return &Model{Name: name, mesh: shape, bounds: scene.BoxAround(shape.vertices...), usual: formats[i].usual}, nil
}

func (f format) shape(data []byte, dir string) (mesh, error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return mesh{}, errors.New("the file is empty")
	}
	raw, err := f.read(data, dir)
	if err != nil {
		return mesh{}, err
	}
	if slices.ContainsFunc(raw.vertices, notFinite) {
		return mesh{}, errNotFinite
	}
	welded := raw.welded()
	if len(welded.triangles) == 0 {
		return mesh{}, errors.New("the file holds no triangles")
	}
	return welded, nil
}

// notFinite also holds for what overflows the 32 bits in which models keep numbers.
func notFinite(p mgl64.Vec3) bool {
	return !(max(math.Abs(p[0]), math.Abs(p[1]), math.Abs(p[2])) <= math.MaxFloat32)
}
