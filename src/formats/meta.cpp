#include "formats/meta.hpp"

#include <nlohmann/json.hpp>

namespace gridsmith::formats {
namespace {

nlohmann::ordered_json object_of(std::string_view meta) {
  auto object = nlohmann::ordered_json::parse(meta, nullptr, false);
  return object.is_object() ? object : nlohmann::ordered_json::object();
}

}  // namespace

std::string revised_meta(std::string_view meta, std::string_view additions) {
  auto object = object_of(meta);
  for (const char* key : kLearnedKeys) object.erase(key);
  object.update(object_of(additions));
  return object.empty() ? "" : object.dump();
}

std::string updated_object(std::string_view object, std::string_view additions) {
  auto updated = object_of(object);
  updated.update(object_of(additions));
  return updated.dump();
}

std::optional<std::string> meta_value(std::string_view meta, std::string_view key) {
  const auto object = object_of(meta);
  const auto found = object.find(std::string(key));
  if (found == object.end()) return std::nullopt;
  return found->is_string() ? found->get<std::string>() : found->dump();
}

}  // namespace gridsmith::formats
