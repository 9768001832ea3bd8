# Why the HTTP API refused a request.

api-needs-token = Send a token in the header “Authorization: Bearer TOKEN”. You can make one on your profile page.
api-no-route = The API has no such route. /api/v1/openapi.json lists them all.
api-wrong-method = This route does not take this method. The Allow header lists those that it takes.
api-bad-address = The address is not valid UTF-8.
api-repeated-parameter = A parameter of the query is given more than once.
api-broken-body = The body of the request did not arrive whole. Send it again.
api-large-request = The request is larger than { $mib } MiB. A program may take up to { $kib } KiB.
api-bad-json = The body is not JSON in UTF-8: see line { $line }, column { $column }.
api-not-object = The body must be a JSON object with the field “problem”.
api-not-text = The field “{ $name }” must be a string.
api-no-problem = The field “problem” is missing. Give the problem’s slug or number in it.
api-needs-one-work = Give exactly one of the fields “source”, “source_base64” and “answer”.
api-bad-base64 = The field “source_base64” is not Base64.
api-bad-key = Idempotency-Key must be from 1 to { $most } ASCII characters long.
api-bad-field = The field “{ $name }” is missing or has the wrong type. /api/v1/openapi.json describes every field.
api-bad-time = The field “{ $name }” must be a time with its zone, like 2030-09-01T10:00:00+03:00.
api-no-class = None of your current classes is named “{ $name }”.
api-ambiguous-class = Several classes are named “{ $name }”. Rename one, or give the assignment on the site.
