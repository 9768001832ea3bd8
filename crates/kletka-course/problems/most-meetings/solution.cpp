#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<int, int>> meetings;
    for (int i = 0; i < n; i++) {
        int start, finish;
        cin >> start >> finish;
        meetings.push_back({finish, start});
    }
    sort(meetings.begin(), meetings.end());
    int free = 0;
    int count = 0;
    for (auto [finish, start] : meetings) {
        if (start >= free) {
            count++;
            free = finish;
        }
    }
    cout << count << "\n";
}
