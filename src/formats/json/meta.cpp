#include "formats/json/meta.hpp"

#include <simdjson.h>

#include <algorithm>
#include <vector>

#include "formats/json/writer.hpp"

namespace gridsmith::formats {
namespace {

struct Field {
  std::string key;
  /// With its key, as JSON.
  std::string json;
  /// A string's own text, or else JSON.
  std::string value;
};

/// None if it is no object. It has a parser of its own, as a caller may be using the shared one.
std::vector<Field> fields_of(std::string_view text) {
  static thread_local simdjson::dom::parser parser;
  simdjson::dom::object object;
  std::vector<Field> fields;
  if (parser.parse(text.data(), text.size()).get(object) != simdjson::SUCCESS) return fields;
  for (const simdjson::dom::key_value_pair field : object) {
    fields.push_back({std::string(field.key),
                      json_string(field.key) + ':' + simdjson::minify(field.value),
                      field.value.is_string() ? std::string(std::string_view(field.value))
                                              : simdjson::minify(field.value)});
  }
  return fields;
}

std::string joined(std::vector<Field> fields, std::string_view additions) {
  for (Field& added : fields_of(additions)) {
    const auto old = std::ranges::find(fields, added.key, &Field::key);
    (old != fields.end() ? *old : fields.emplace_back()) = std::move(added);
  }
  std::string json = "{";
  for (const Field& field : fields) json += (json.size() > 1 ? "," : "") + field.json;
  return json + '}';
}

}  // namespace

std::string revised_meta(std::string_view meta, std::string_view additions) {
  std::vector<Field> fields = fields_of(meta);
  std::erase_if(fields,
                [](const Field& field) { return std::ranges::count(kLearnedKeys, field.key) > 0; });
  const std::string json = joined(std::move(fields), additions);
  return json == "{}" ? "" : json;
}

std::string updated_object(std::string_view object, std::string_view additions) {
  return joined(fields_of(object), additions);
}

std::optional<std::string> meta_value(std::string_view meta, std::string_view key) {
  const std::vector<Field> fields = fields_of(meta);
  const auto found = std::ranges::find(fields, key, &Field::key);
  return found != fields.end() ? std::optional(found->value) : std::nullopt;
}

}  // namespace gridsmith::formats
