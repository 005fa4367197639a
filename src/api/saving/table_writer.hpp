#pragma once

#include <map>
#include <variant>

#include "api/saving/values.hpp"
#include "base/pool.hpp"
#include "shapes/shape.hpp"

namespace nwphx::saving {

class FileBuilder : public flatbuffers::FlatBufferBuilder {
public:
    using FlatBufferBuilder::FlatBufferBuilder;

    /// Each new table's vtable is compared with all that are remembered, one by one. A long list is written
    /// faster if those of other kinds of table are not among them.
    void forgetVtables() {
        NotNested();
        buf_.clear_scratch();
    }
};

/// What the tables of one file share while it is written.
struct Writer {
    FileBuilder& buffer;
    bool withCaches;
    const std::map<const Shape*, std::uint32_t>& shapeIndices;
    std::vector<flatbuffers::uoffset_t> children{};  ///< a stack: those of the tables that are under way
};

template <class FileTable>
class TableWriter;

/// Gives a member of any type the form that a builder takes. Out of line, as hundreds of fields share a few
/// types.
class ValueWriter {
public:
    explicit ValueWriter(Writer& writer) : writer_(writer) {}

    /// A scalar or a struct.
    template <class Stored, class Live>
    [[nodiscard, gnu::noinline]] Stored stored(const Live& live, const Rule& rule) const {
        return converted<Stored>(live, rule);
    }

    template <class Stored, class Live>
    [[nodiscard]] Stored converted(Live live, const Rule& rule) const {
        if constexpr (std::is_same_v<Live, ShapePtr>) {
            return writer_.shapeIndices.at(live.get());
        } else if constexpr (std::is_enum_v<Live>) {
            return static_cast<Stored>(live);
        } else {
            Admission(rule).admit(live);
            if constexpr (std::is_class_v<Stored>) {
                return packed(live);
            } else {
                return static_cast<Stored>(live);
            }
        }
    }

    template <class Child>
    flatbuffers::Offset<Child> child(flatbuffers::Offset<Child> /*type*/, auto& live, const Rule& /*rule*/) {
        return TableWriter<Child>::write(writer_, live);
    }

    template <class Child>
    auto child(flatbuffers::Offset<flatbuffers::Vector<flatbuffers::Offset<Child>>> /*type*/, auto& items,
               const Rule& /*rule*/) {
        constexpr std::size_t longList = 64;
        if (items.size() >= longList) writer_.buffer.forgetVtables();
        std::vector<flatbuffers::Offset<Child>> tables;
        tables.reserve(items.size());
        if constexpr (requires { items.vacantIds(); }) {
            items.forEach([&](auto id) { tables.push_back(TableWriter<Child>::write(writer_, items[id])); });
        } else {
            for (auto& item : items) tables.push_back(TableWriter<Child>::write(writer_, item));
        }
        return writer_.buffer.CreateVector(tables);
    }

    template <class Element>
    requires std::is_scalar_v<Element>
    auto child(flatbuffers::Offset<flatbuffers::Vector<Element>> /*type*/, auto& items, const Rule& rule) {
        using Stored = std::remove_cv_t<std::remove_pointer_t<Element>>;
        Stored* next = nullptr;
        flatbuffers::Offset<flatbuffers::Vector<Element>> vector;
        if constexpr (std::is_pointer_v<Element>) {
            vector = writer_.buffer.CreateUninitializedVectorOfStructs(items.size(), &next);
        } else {
            vector = writer_.buffer.CreateUninitializedVector(items.size(), &next);
        }
        for (const auto& item : items) *next++ = converted<Stored>(item, rule);
        return vector;
    }

private:
    Writer& writer_;
};

/// Writes a table by its `transfer`. That runs twice, since a table's vectors and tables must be written
/// first.
template <class FileTable>
class TableWriter {
public:
    using Table = FileTable;

    [[gnu::noinline]] static flatbuffers::Offset<Table> write(Writer& writer, auto& live) {
        const std::size_t first = writer.children.size();
        TableWriter io(writer, first);
        io.run(live);
        io.builder_.emplace(writer.buffer);
        io.run(live);
        writer.children.resize(first);
        return io.builder_->Finish();
    }

    template <class Result, class Given, class Live>
    void field(const Field<Table, Result, Given>& field, Live& live, const Rule& rule = {}) {
        if constexpr (isOptional<std::remove_const_t<Live>>) {
            if (live) this->field(field, *live, rule);
        } else if constexpr (std::is_class_v<Given>) {
            if (!builder_)
                return writer_.children.push_back(ValueWriter(writer_).child(Given(), live, rule).o);
            (*builder_.*field.add)(writer_.children[nextChild_++]);
        } else if (builder_) {
            const auto value =
                ValueWriter(writer_).stored<std::remove_cv_t<std::remove_pointer_t<Given>>>(live, rule);
            if constexpr (std::is_pointer_v<Given>) {
                (*builder_.*field.add)(&value);
            } else {
                (*builder_.*field.add)(value);
            }
        }
    }

    void cache(const auto& cacheField, auto& owner) {
        if (writer_.withCaches) field(cacheField, owner);
    }

    template <template <class> class Traits, class... Tables, class... Alternatives>
    void kind(const auto& typeField, const auto& valueField, Kinds<Traits, Tables...> /*kinds*/,
              std::variant<Alternatives...>& live) {
        const auto writeAs = [&]<class Kind>(const Kind* /*table*/, auto* alternative) {
            if (alternative == nullptr) return;
            if (!builder_)
                return writer_.children.push_back(TableWriter<Kind>::write(writer_, *alternative).o);
            (*builder_.*typeField.add)(Traits<Kind>::enum_value);
            (*builder_.*valueField.add)(writer_.children[nextChild_++]);
        };
        (writeAs(static_cast<const Tables*>(nullptr), std::get_if<Alternatives>(&live)), ...);
    }

private:
    TableWriter(Writer& writer, std::size_t firstChild) : writer_(writer), nextChild_(firstChild) {}

    [[gnu::noinline]] void run(auto& live) { transfer(*this, live); }

    Writer& writer_;
    std::optional<typename Table::Builder> builder_;  ///< in the second run
    std::size_t nextChild_;
};

}  // namespace nwphx::saving
