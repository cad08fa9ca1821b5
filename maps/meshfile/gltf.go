package meshfile

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"firelane/maps"
)

// readGLTF flattens the default scene.
func readGLTF(data []byte, dir string) (mesh, error) {
	doc, err := decodeGLTF(data, dir)
	if err != nil {
		return mesh{}, err
	}
	r := gltfScene{doc: doc, surfaces: map[int][]surface{}, positions: map[*gltf.Accessor][][3]float32{}}
	if err := r.walk(); err != nil {
		return mesh{}, err
	}
	m := mesh{vertices: make([]mgl64.Vec3, 0, 3*r.triangles), triangles: make([][3]int32, 0, r.triangles)}
	for _, s := range r.placed {
		if err := r.addSurface(&m, s); err != nil {
			return mesh{}, err
		}
	}
	return m, nil
}

// gltfScene counts a document's triangles before it reads any, as a few nodes can repeat a mesh past the limit.
type gltfScene struct {
	doc                 *gltf.Document
	surfaces            map[int][]surface // by mesh
	positions           map[*gltf.Accessor][][3]float32
	placed              []placedSurface
	triangles, vertices int
}

// surface is a primitive that has triangles. Its indices may be nil.
type surface struct {
	mode               gltf.PrimitiveMode
	positions, indices *gltf.Accessor
	triangles          int
}

type placedSurface struct {
	*surface
	transform *mgl64.Mat4
}

// item follows one of a document's references.
func item[T any](noun string, list []*T, i int) (*T, error) {
	if i < 0 || i >= len(list) || list[i] == nil {
		return nil, fmt.Errorf("the glTF is damaged: it has no %s %d", noun, i)
	}
	return list[i], nil
}

// roots are the nodes of the default scene or, if there are no scenes, all that have no parent.
func (r *gltfScene) roots() ([]int, error) {
	if len(r.doc.Scenes) > 0 {
		chosen := 0
		if r.doc.Scene != nil {
			chosen = *r.doc.Scene
		}
		s, err := item("scene", r.doc.Scenes, chosen)
		if err != nil {
			return nil, err
		}
		return s.Nodes, nil
	}
	isChild := map[int]bool{}
	for _, node := range r.doc.Nodes {
		if node != nil {
			for _, child := range node.Children {
				isChild[child] = true
			}
		}
	}
	var roots []int
	for i := range r.doc.Nodes {
		if !isChild[i] {
			roots = append(roots, i)
		}
	}
	return roots, nil
}

func (r *gltfScene) walk() error {
	type family struct {
		nodes  []int
		parent mgl64.Mat4
	}
	roots, err := r.roots()
	if err != nil {
		return err
	}
	seen := make([]bool, len(r.doc.Nodes))
	for queue := []family{{roots, mgl64.Ident4()}}; len(queue) > 0; queue = queue[1:] {
		for _, i := range queue[0].nodes {
			node, err := item("node", r.doc.Nodes, i)
			if err != nil {
				return err
			}
			if seen[i] {
				return fmt.Errorf("the glTF is damaged: node %d is in its scene twice", i)
			}
			seen[i] = true
			transform := queue[0].parent.Mul4(localTransform(node))
			queue = append(queue, family{node.Children, transform})
			if node.Mesh == nil {
				continue
			}
			if err := r.place(*node.Mesh, &transform); err != nil {
				return err
			}
		}
	}
	return nil
}

// localTransform multiplies both forms that a node may use, as the one left out changes nothing.
func localTransform(node *gltf.Node) mgl64.Mat4 {
	move, turn, size := node.Translation, node.RotationOrDefault(), node.Scale
	rotation := mgl64.Quat{W: turn[3], V: mgl64.Vec3(turn[:3])}.Normalize()
	return mgl64.Mat4(node.MatrixOrDefault()).
		Mul4(mgl64.Translate3D(move[0], move[1], move[2])).
		Mul4(rotation.Mat4()).
		Mul4(mgl64.Scale3D(size[0], size[1], size[2]))
}

func (r *gltfScene) place(index int, transform *mgl64.Mat4) (err error) {
	surfaces, known := r.surfaces[index]
	if !known {
		if surfaces, err = r.surfacesOf(index); err != nil {
			return err
		}
		r.surfaces[index] = surfaces
	}
	for i, s := range surfaces {
		if s.triangles > maps.MaxTriangles-r.triangles {
			return errTriangles
		}
		r.triangles += s.triangles
		r.placed = append(r.placed, placedSurface{&surfaces[i], transform})
	}
	return nil
}

func (r *gltfScene) surfacesOf(index int) (surfaces []surface, err error) {
	m, err := item("mesh", r.doc.Meshes, index)
	if err != nil {
		return nil, err
	}
	for _, primitive := range m.Primitives {
		s, err := r.surfaceOf(primitive)
		if err != nil {
			return nil, err
		}
		if s.triangles > 0 {
			surfaces = append(surfaces, s)
		}
	}
	return surfaces, nil
}

// surfaceOf gives no triangles for points and lines.
func (r *gltfScene) surfaceOf(p *gltf.Primitive) (s surface, err error) {
	if p == nil {
		return s, errors.New("the glTF is damaged: a primitive is null")
	}
	position, drawn := p.Attributes[gltf.POSITION]
	if !drawn {
		return s, nil
	}
	if s.positions, err = item("accessor", r.doc.Accessors, position); err != nil {
		return s, err
	}
	corners := max(s.positions.Count, 0)
	if p.Indices != nil {
		if s.indices, err = item("accessor", r.doc.Accessors, *p.Indices); err != nil {
			return s, err
		}
		corners = max(s.indices.Count, 0)
	}
	switch s.mode = p.Mode; s.mode {
	case gltf.PrimitiveTriangles:
		s.triangles = corners / 3
	case gltf.PrimitiveTriangleStrip, gltf.PrimitiveTriangleFan:
		s.triangles = corners - 2
	default:
	}
	return s, nil
}

// corners are the places of a triangle's corners in the surface's list.
func (s *surface) corners(i int) [3]int {
	switch s.mode {
	case gltf.PrimitiveTriangleStrip:
		return [3]int{i, i + 1 + i%2, i + 2 - i%2}
	case gltf.PrimitiveTriangleFan:
		return [3]int{0, i + 1, i + 2}
	default:
		return [3]int{3 * i, 3*i + 1, 3*i + 2}
	}
}

func (r *gltfScene) addSurface(m *mesh, s placedSurface) error {
	positions, err := r.positionsOf(s.positions)
	if err != nil {
		return err
	}
	var indices []uint32
	if s.indices != nil {
		if indices, err = modeler.ReadIndices(r.doc, s.indices, nil); err != nil {
			return bufferError(err)
		}
	}
	for i := range s.triangles {
		var triangle [3]mgl64.Vec3
		for j, corner := range s.corners(i) {
			if indices != nil {
				corner = int(indices[corner])
			}
			if corner < 0 || corner >= len(positions) {
				return fmt.Errorf("the glTF is damaged: a triangle uses vertex %d of %d", corner, len(positions))
			}
			triangle[j] = s.transform.Mul4x1(widen(positions[corner]).Vec4(1)).Vec3()
		}
		m.add(triangle)
	}
	return nil
}

// positionsOf reads an accessor once, however many surfaces share it.
func (r *gltfScene) positionsOf(accessor *gltf.Accessor) ([][3]float32, error) {
	if positions, known := r.positions[accessor]; known {
		return positions, nil
	}
	if accessor.Count > maxVertices-r.vertices {
		return nil, errVertices
	}
	positions, err := modeler.ReadPosition(r.doc, accessor, nil)
	if err != nil {
		return nil, bufferError(err)
	}
	r.positions[accessor] = positions
	r.vertices += len(positions)
	return positions, nil
}

func bufferError(err error) error {
	if errors.Is(err, io.ErrShortBuffer) {
		return errors.New("a buffer of the model is cut short")
	}
	return fmt.Errorf("the glTF is damaged: %w", err)
}
