#include <algorithm>
#include <fstream>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int pause;
    cin >> pause;
    ifstream file("requests.txt");
    vector<pair<int, int>> requests;
    for (int start, finish; file >> start >> finish;)
        requests.push_back({finish, start});
    sort(requests.begin(), requests.end());
    int count = 0, ready = 0, earlier = 0, latest = 0;
    for (auto [finish, start] : requests)
        if (start >= ready) {
            count++;
            earlier = ready;
            ready = finish + pause;
        }
    for (auto [finish, start] : requests)
        if (start >= earlier)
            latest = finish;
    cout << count << " " << latest << endl;
}
