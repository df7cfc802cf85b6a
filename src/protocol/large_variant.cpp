#include "protocol/large_variant.h"

#include "protocol/messages.h"
#include "protocol/records.h"
#include "protocol/requests.h"

namespace goldstone::protocol {

template <class StdVariant>
LargeVariant<StdVariant>::LargeVariant() = default;
template <class StdVariant>
LargeVariant<StdVariant>::LargeVariant(const LargeVariant& other) = default;
template <class StdVariant>
LargeVariant<StdVariant>::LargeVariant(LargeVariant&& other) noexcept = default;
template <class StdVariant>
LargeVariant<StdVariant>& LargeVariant<StdVariant>::operator=(const LargeVariant& other) = default;
template <class StdVariant>
LargeVariant<StdVariant>& LargeVariant<StdVariant>::operator=(LargeVariant&& other) noexcept = default;
template <class StdVariant>
LargeVariant<StdVariant>::~LargeVariant() = default;

template struct LargeVariant<Request::Variant>;
template struct LargeVariant<Message::Variant>;
template struct LargeVariant<Record::Variant>;

}  // namespace goldstone::protocol
