-- Sends each line of a file in turn: a path as a GET, or JSON as a POST to /graphql.
local requests, last = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    if line:sub(1, 1) == "/" then
      table.insert(requests, wrk.format("GET", line))
    else
      wrk.headers["Content-Type"] = "application/json"
      table.insert(requests, wrk.format("POST", "/graphql", nil, line))
    end
  end
end

function request()
  last = last % #requests + 1
  return requests[last]
end
